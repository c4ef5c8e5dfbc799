"""kaeshi play, through a pipe and on a terminal."""

import contextlib
import json
import os
import pty
import re
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import EARLY_PASS, FULL_GAME, KAESHI, SEVEN_EMPTIES, WIPE_OUT, run

QUICK = ("--hash", "2", "--threads", "1")


def transcripts(text):
    return re.findall(r"^(?:[a-h][1-8])+$", text, re.MULTILINE)


class Terminal:
    def __init__(self, *args, no_color=""):
        self.keyboard, screen = pty.openpty()
        env = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": no_color}
        self.process = subprocess.Popen(
            [KAESHI, "play", *QUICK, *args], stdin=screen, stdout=screen, stderr=screen, env=env
        )
        os.close(screen)

    def read_until(self, text):
        seen = b""
        while text.encode() not in seen:
            seen += os.read(self.keyboard, 4096)
        return seen.decode(errors="replace")

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)


class PlayTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def play(self, lines, *args, seed=1):
        done = run("play", *args, *QUICK, "--seed", seed, stdin="\n".join(lines))
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def test_a_whole_game_in_plain_text(self):
        every_square = [column + row for row in "12345678" for column in "abcdefgh"]
        text = self.play(every_square * 40 + ["review"], "--level", 1, "--time", 0.05)
        self.assertRegex(text, r"Game over\. (Black wins|White wins|Draw) \d+-\d+\.")
        self.assertIn("Discs lost", text)
        self.assertNotIn("\x1b", text)

    def test_the_engine_passes_and_the_discs_stay(self):
        text = self.play([], EARLY_PASS, "--color", "white")
        self.assertIn("Kaeshi has no move, and passes.", text)
        self.assertRegex(text, r"Black 10 .*\n.*White  4 ")

    def test_the_player_is_told_of_a_pass(self):
        text = self.play([], EARLY_PASS, "--color", "black")
        self.assertRegex(text, r"You have no move, and pass\.\nKaeshi plays (b2|f4|g4|d6)\.")

    def test_bad_lines_change_nothing(self):
        lines = [
            "a1",
            "pass",
            "undo",
            "level 11",
            "level x",
            "load -",
            "save",
            "zz\x1b[2J",
            "f5 d6",
        ]
        text = self.play([*lines, " F5\r", "moves"])
        self.assertEqual(text.count("Sorry:"), len(lines))
        self.assertRegex(text, r"Sorry:.*a1.*d3")
        self.assertRegex(transcripts(text)[0], r"^f5..$")

    def test_hints_are_the_same_after_undo(self):
        text = self.play(["hint", "f1", "undo", "hint"], SEVEN_EMPTIES, "--time", 100)
        hints = re.findall(r"^  (..) +(\S+)  exact", text, re.MULTILINE)
        self.assertEqual(hints, [("f1", "+4"), ("a7", "-2"), ("h7", "-8")] * 2)

    def test_a_saved_game_resumes_with_its_colour_and_level(self):
        file = self.folder / "my game.sgf"
        first = self.play(["moves", f"save {file}"], "--color", "white", "--level", 6)
        second = self.play([f"load {file}", "moves"])
        self.assertIn("You are White against level 6", second)
        self.assertEqual(transcripts(second), transcripts(first))

    def test_seat_level_and_dealt_moves_are_stored_apart_from_the_names(self):
        file = self.folder / "game.json"
        self.play([f"save {file}"], "--color", "black", "--level", 6, "--random-start")
        text = file.read_text()
        game = json.loads(text)
        self.assertEqual((game["seat"], game["level"], game["dealt_moves"]), ("black", 6, 8))
        file.write_text(text.replace("Kaeshi level 6", "Kaeshi レベル6"), encoding="utf-8")
        self.assertIn("You are Black against level 6", self.play([], file))

    def test_saving_twice_changes_no_field(self):
        game = json.loads(run("convert", WIPE_OUT, "--to", "json").stdout)
        game["black"] = {"name": "山田, Zoë"}
        game["moves"][3]["comment"] = "Too greedy]"
        one, two = self.folder / "one.sgf", self.folder / "two.json"
        self.play([f"save {one}", f"load {one}", f"save {two}"], json.dumps(game))
        self.assertEqual(json.loads(two.read_text()), game)

    def test_a_new_game_forgets_the_old_start(self):
        file = self.folder / "game.json"
        self.play(["swap", "new", "f5", f"save {file}"], SEVEN_EMPTIES)
        game = json.loads(file.read_text())
        self.assertEqual((game["start"].count("-"), game["start"][-1]), (60, "X"))
        self.assertEqual(game["moves"][0]["move"], "f5")

    def test_another_file_is_replaced_only_on_request(self):
        file = self.folder / "game.txt"
        file.write_text("precious")
        self.assertIn("exists", self.play(["f5", f"save {file}"]))
        self.assertEqual(file.read_text(), "precious")
        self.play(["f5", f"save! {file}"])
        self.assertRegex(file.read_text(), r"^f5..\n$")

    def test_a_failed_load_keeps_the_game(self):
        before, after = transcripts(self.play(["f5", "moves", "load f5a1", "moves"]))
        self.assertEqual(before, after)

    def test_random_starts_follow_the_seed(self):
        starts = [transcripts(self.play(["moves"], "--random-start", seed=n))[0] for n in (1, 1, 2)]
        self.assertEqual(len(starts[0]), 16)
        self.assertEqual(starts[0], starts[1])
        self.assertNotEqual(starts[0], starts[2])

    def test_a_terminal_gets_colour_unless_it_asks_for_none(self):
        for no_color in ("", "1"):
            with contextlib.closing(Terminal(no_color=no_color)) as terminal:
                self.assertEqual("\x1b[38;5" in terminal.read_until("Black> "), not no_color)

    def test_the_coloured_board_reads_back_with_or_without_its_colours(self):
        with contextlib.closing(Terminal(SEVEN_EMPTIES)) as terminal:
            screen = terminal.read_until("White> ")
        for text in (screen, re.sub("\x1b.*?m", "", screen)):
            done = run("convert", "-", "--to", "board", stdin=text[: text.rindex("Move 1")])
            self.assertEqual((done.stdout, done.stderr), (SEVEN_EMPTIES + "\n", ""))

    def test_the_top_level_shows_progress_and_ctrl_c_means_move_now(self):
        args = (FULL_GAME[:40], "--level", "10", "--time", "60", "--color", "white")
        with contextlib.closing(Terminal(*args)) as terminal:
            terminal.read_until("Thinking")
            terminal.process.send_signal(signal.SIGINT)
            self.assertIn("Kaeshi plays", terminal.read_until("White> "))
