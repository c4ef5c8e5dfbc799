import re
import tempfile
import unittest
from pathlib import Path

from engine_session import Session
from mock_engine import Board
from support import EARLY_PASS, FULL_GAME, WIPE_OUT, run

COLOURS = {"X": "black", "O": "white"}


def plays(transcript):
    """The `play` commands for a game, with its passes left out."""
    board = Board()
    commands = []
    for move in re.findall("..", transcript):
        board.pass_if_forced()
        commands.append(f"play {COLOURS[board.side]} {move}")
        board.play(move)
    return commands


class GtpTest(unittest.TestCase):
    def script(self, *commands):
        done = run("gtp", "--hash", 8, "--depth", 4, stdin="\n".join(commands) + "\n")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertTrue(done.stdout.endswith("\n\n"))
        return done.stdout[:-2].split("\n\n")

    def ask(self, session, command):
        session.send(command)
        answer = "\n".join(session.until(lambda line: not line))
        self.assertTrue(answer.startswith("= "), (command, answer))
        return answer[2:].strip()

    def play_out(self, session, time_left):
        """As both real clients do: no passes are sent, and a blocked side is not asked."""
        for command in plays(EARLY_PASS):
            self.ask(session, command)
        board = Board().replay(EARLY_PASS)
        while not board.over():
            board.pass_if_forced()
            for command in time_left(COLOURS[board.side]):
                self.ask(session, command)
            board.play(self.ask(session, f"genmove {COLOURS[board.side]}"))
        lead = board.black_lead()
        score = f"{'B' if lead > 0 else 'W'}+{abs(lead)}" if lead else "0"
        self.assertEqual(self.ask(session, "final_score"), score)

    def test_as_quarry_drives_it(self):
        session = Session(self, "gtp", "--depth", 2, "--ponder")
        self.assertEqual(self.ask(session, "protocol_version"), "2")
        self.assertEqual(self.ask(session, "name"), "Kaeshi")
        self.assertRegex(self.ask(session, "version"), r"^\d+\.\d+\.\d+$")
        listed = set(self.ask(session, "list_commands").split())
        self.assertLessEqual({"list_games", "set_game", "time_settings", "time_left"}, listed)
        self.assertEqual(self.ask(session, "list_games"), "Othello")
        for settings, left in [("300 0 0", "299 0"), ("0 5 1", "5 1"), ("0 1 0", None)]:
            for command in ["set_game Othello", "boardsize 8", "clear_board"]:
                self.ask(session, command)
            self.ask(session, f"time_settings {settings}")
            self.play_out(session, lambda side, t=left: [f"time_left {side} {t}"] if t else [])
        self.ask(session, "quit")
        self.assertEqual(session.process.wait(), 0)

    def test_as_neural_reversis_runner_drives_it(self):
        session = Session(self, "gtp", "--depth", 2)
        self.assertEqual(self.ask(session, "name"), "Kaeshi")
        for settings in ["0 1 0", "60 2 0", "0 0 0"]:
            self.ask(session, "clear_board")
            self.ask(session, f"time_settings {settings}")
            self.play_out(session, lambda _: ["time_left black 1 0", "time_left white 1 0"])
        session.process.stdin.close()
        self.assertEqual(session.process.wait(), 0)

    def test_ids_comments_and_case(self):
        answers = self.script(
            "7 name # who?\r", "", "# nothing", "8\tplay B F5", "9 nonsense", "known_command undo"
        )
        self.assertEqual(answers, ["=7 Kaeshi", "=8 ", "?9 unknown command", "= true"])

    def test_a_pass_may_be_written_asked_for_or_left_out(self):
        boards = set()
        for passing in [[], ["play b pass"], ["play b PASS"], ["genmove b"]]:
            answers = self.script(*plays(EARLY_PASS), *passing, "play w f4", "showboard")
            self.assertTrue(all(answer.startswith("=") for answer in answers), answers)
            boards.add(answers[-1])
        self.assertEqual(len(boards), 1)
        self.assertIn("Black (X) 9, White (O) 6", boards.pop())

    def test_a_blocked_side_passes_and_the_discs_stay(self):
        answer, board = self.script(*plays(EARLY_PASS), "genmove b", "showboard")[-2:]
        self.assertEqual(answer, "= pass")
        self.assertIn("Black (X) 10, White (O) 4; White to move", board)

    def test_undo_and_reg_genmove(self):
        commands = ["genmove w", "undo", "reg_genmove w", "genmove w"]
        answers = self.script(*plays(FULL_GAME[:106]), *commands)
        self.assertEqual(answers[-4:], ["= f1", "= ", "= f1", "= f1"])

    def test_final_score(self):
        self.assertEqual(self.script(*plays(FULL_GAME), "final_score")[-1], "= B+8")
        answers = self.script(*plays(WIPE_OUT), "genmove w", "genmove b", "final_score")
        self.assertEqual(answers[-3:], ["= pass", "= pass", "= B+64"])

    def test_loadsgf(self):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "game.sgf")
            file.write_text(run("convert", FULL_GAME, "--to", "sgf").stdout, encoding="utf-8")
            answers = self.script(
                f"loadsgf {file} 54", "genmove w", f"loadsgf {file}", "final_score"
            )
        self.assertEqual(answers, ["= ", "= f1", "= ", "= B+8"])

    def test_bad_commands_change_nothing(self):
        bad = [
            "play b d6",
            "play w a1",
            "play w pass",
            "play w",
            "play",
            "play red d6",
            "play w z9",
        ]
        bad += ["genmove b", "genmove", "boardsize 19", "set_game Go", "final_score", "z" * 100_000]
        bad += ["time_settings 1 x 0", "time_left w", "loadsgf no-such-file", "play w \x1b[2J", "5"]
        answers = self.script("undo", "play b f5", "showboard", *bad, "showboard")
        self.assertEqual(answers[0], "? cannot undo")
        self.assertEqual([answer[0] for answer in answers[3:-1]], ["?"] * len(bad))
        self.assertEqual(answers[-1], answers[2])
        self.assertNotIn("\x1b", "".join(answers))

    # In these two, a depth of 60 or a day of time would outlast the watchdog.
    def test_an_interrupt_makes_it_move(self):
        session = Session(self, "gtp", "--depth", 60)
        self.assertIn(self.ask(session, "genmove b\n# interrupt"), Board().moves())

    def test_time_commands_override_game_time(self):
        for command in ["time_settings 1 0 0", "time_left b 1 0", "time_left b 1 10"]:
            session = Session(self, "gtp", "--game-time", 86400)
            self.ask(session, command)
            self.assertIn(self.ask(session, "genmove b"), Board().moves())


if __name__ == "__main__":
    unittest.main()
