import re
import unittest

from engine_session import Session
from mock_engine import START, Board
from support import EARLY_PASS, FULL_GAME, SEVEN_EMPTIES, WIPE_OUT, run

# Every line that NBoard would try to parse, in the form that it accepts.
EVAL = r"-?\d+\.\d\d"
MOVE = r"(?:[A-H][1-8]|PA)"
WELL_FORMED = re.compile(
    rf"set myname \w+|status( .+)?|nodestats \d+ \d+\.\d+|pong \d+|learned|analysis \d+ {EVAL}"
    rf"|=== {MOVE}/{EVAL}/\d+\.\d+|search {MOVE}+ {EVAL} 0 \d+(%|@\d+%)?"
)


def set_game(transcript="", start=START + " X", clock="0", seconds=""):
    """As NBoard writes it, with the passes in between the moves."""
    board = Board(*start.split())
    moves = ""
    for move in re.findall("..", transcript):
        for each in [move] if board.moves() or move == "pa" else ["pa", move]:
            moves += f"{'B' if board.side == 'X' else 'W'}[{each.upper()}{seconds}]"
            board.play(each)
    return (
        f"set game (;GM[Othello]PC[NBoard]DT[2014-02-21 20:52:27 GMT]PB[a]PW[b]RE[?]TI[{clock}]"
        f"TY[8]BO[8 {start.replace('X', '*')}]{moves};)"
    )


def starting(lines, word):
    return [line.split()[1:] for line in lines if line.startswith(word + " ")]


class NBoardTest(unittest.TestCase):
    def checked(self, lines):
        for line in lines:
            self.assertTrue(WELL_FORMED.fullmatch(line), line)
        return lines

    def script(self, *commands):
        done = run("nboard", "--hash", 8, "--depth", 4, stdin="\n".join(commands) + "\n")
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return self.checked(done.stdout.splitlines())

    def answers(self, *commands):
        return [words[0].split("/")[:2] for words in starting(self.script(*commands), "===")]

    def read(self, session, start):
        return self.checked(session.until(lambda line: line.startswith(start)))

    def go(self, session, *before):
        session.send(*before, "go")
        return self.read(session, "===")[-1][4:]

    def test_a_whole_game_as_the_gui_sends_it(self):
        for flags in [[], ["--ponder"]]:
            session = Session(self, "nboard", *flags)
            session.send("nboard 2")
            burst = [set_game(EARLY_PASS, clock="15:00"), "set contempt 0", "set depth 2"]
            board = Board().replay(EARLY_PASS)
            for ping in range(1, 130):
                if board.over():
                    break
                session.send(*burst, f"ping {ping}", "go")
                self.assertEqual(self.read(session, "pong")[-1], f"pong {ping}")
                answer = self.read(session, "===")[-1][4:]
                board.play(answer[:2].lower())
                burst = ["move " + answer]
            self.assertTrue(board.over())
            session.send(*burst, "learn", "quit")
            self.read(session, "learned")
            self.assertEqual(session.process.wait(), 0)

    def test_go_does_not_play_its_move(self):
        answers = self.answers(set_game(start=SEVEN_EMPTIES), "go", "go", "move F1", "go")
        self.assertEqual(answers[:2], [["F1", "4.00"]] * 2)
        self.assertEqual(answers[2][1], "-4.00")

    def test_passes(self):
        whites = {"B2", "F4", "G4", "D6"}
        self.assertEqual(self.answers(set_game(EARLY_PASS), "go")[0][0], "PA")
        self.assertIn(self.answers(set_game(EARLY_PASS + "pa"), "go")[0][0], whites)
        self.assertIn(self.answers(set_game(EARLY_PASS), "move PA", "go")[0][0], whites)
        left_out = self.answers(set_game(EARLY_PASS), "move f4", "go")[0][0]
        self.assertIn(left_out.lower(), Board().replay(EARLY_PASS + "f4").moves())
        hints = starting(self.script(set_game(EARLY_PASS), "hint 4"), "search")
        self.assertEqual({hint[0][:2] for hint in hints}, {"PA"})

    def test_a_finished_game(self):
        self.assertEqual(self.answers(set_game(WIPE_OUT), "go"), [["PA", "-64.00"]])
        self.assertEqual(starting(self.script(set_game(WIPE_OUT), "hint 1"), "search"), [])

    def test_hints_are_the_best_moves(self):
        exact = [("F1", 4), ("A7", -2), ("H7", -8), ("H6", -10), ("A5", -12), ("A6", -18)]
        for count in [1, 2, 4, 64]:
            lines = self.script(set_game(start=SEVEN_EMPTIES), f"hint {count}")
            last = starting(lines, "search")[-len(exact[:count]) :]
            self.assertEqual([(hint[0][:2], float(hint[1])) for hint in last], exact[:count])
            self.assertEqual({hint[3] for hint in last}, {"100%"})

    def test_analysis_is_for_black_and_counts_passes(self):
        lines = self.script(set_game(FULL_GAME[106:], start=SEVEN_EMPTIES), "analyze")
        scores = {int(made): float(score) for made, score in starting(lines, "analysis")}
        self.assertEqual(scores, dict(enumerate([-4, 10, 10, 18, 18, 18, 8, 8, 8])))

    def test_a_ping_separates_old_output_from_new(self):
        session = Session(self, "nboard")
        session.send("set depth 60", "ping 1", "hint 1")
        self.read(session, "search")
        session.send("ping 2", "hint 4")
        self.read(session, "pong 2")
        self.read(session, "search")
        session.send(set_game(start=SEVEN_EMPTIES), "ping 3", "hint 1")
        old = starting(self.read(session, "pong 3"), "search")
        self.assertLessEqual({hint[0][:2] for hint in old}, {"D3", "C4", "F5", "E6"})
        self.assertNotIn("100%", [hint[3] for hint in old])
        new = starting(session.until(lambda line: line == "status"), "search")
        self.assertEqual((new[-1][0][:2], *new[-1][1:]), ("F1", "4.00", "0", "100%"))

    def test_an_endless_move_shows_progress_and_can_be_stopped(self):
        session = Session(self, "nboard", "--depth", 60)
        session.send("go")
        self.read(session, "status Thinking")
        session.send("ping 1")
        self.assertEqual(len(starting(self.read(session, "pong 1"), "===")), 1)
        session.send("analyze", "go", "quit")
        self.assertEqual(session.process.wait(), 0)

    def test_a_new_request_replaces_a_hint_without_a_ping(self):
        session = Session(self, "nboard", "--depth", 60)
        self.assertEqual(self.go(session, "hint 1", set_game(start=SEVEN_EMPTIES))[:7], "F1/4.00")

    def test_bad_commands_change_nothing(self):
        refused = ["move A1", "move", "move \x1b[2Jé", "move PA", "set game", "set game (;GM[Go];)"]
        refused += [set_game("f5").replace("F5", "A1"), "set game " + "z" * 1_000_000]
        refused += ["set depth x", "set depth -1", "hint 0", "hint 99999999999999999999"]
        ignored = ["", "  ", "frobnicate", "set", "set colour blue", "\0"]
        lines = self.script(set_game(start=SEVEN_EMPTIES) + "\r", *refused, *ignored, "go\r")
        self.assertEqual(sum(" refused: " in line for line in lines), len(refused))
        self.assertTrue(lines[-1].startswith("=== F1/4.00/"))
        self.assertNotIn("\x1b", "".join(lines))

    # In the clock tests, a depth of 60 or a day of time would outlast the watchdog.
    def test_the_seconds_of_the_moves_come_off_the_games_clock(self):
        session = Session(self, "nboard", "--depth", 60)
        legal = Board().replay("f5d6").moves()
        spent = set_game("f5d6", clock="24:00:00", seconds="//86399.8")
        self.assertIn(self.go(session, spent)[:2].lower(), legal)
        moves = [set_game(clock="24:00:00"), "move F5/0.5/86399.8", "move D6"]
        self.assertIn(self.go(session, *moves)[:2].lower(), legal)

    def test_our_own_limits_come_before_the_games_clock(self):
        for flag in ["--game-time", "--time"]:
            session = Session(self, "nboard", flag, 0.1)
            self.assertIn(self.go(session, set_game(clock="24:00:00"))[:2].lower(), Board().moves())


if __name__ == "__main__":
    unittest.main()
