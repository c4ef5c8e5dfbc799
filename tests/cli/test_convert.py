"""kaeshi convert, and the INPUT argument that all commands share."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from support import FULL_GAME, KAESHI, SHARED_DATA, TIMEOUT, WIPE_OUT, json_lines, run

START = "-" * 27 + "OX------XO" + "-" * 27 + " X"


def convert_bytes(data, to):
    command = [KAESHI, "convert", "-", "--to", to]
    return subprocess.run(command, input=data, capture_output=True, timeout=TIMEOUT, check=True)


class Convert(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def test_many_games_pass_through_every_format(self):
        games = f"{FULL_GAME}\n{WIPE_OUT}\nf5d6\n".encode()
        for name in ["transcript", "ggf", "sgf", "pgn", "wthor", "json"]:
            with self.subTest(name):
                written = convert_bytes(games, name).stdout
                self.assertEqual(convert_bytes(written, "transcript").stdout, games)

    def test_the_argument_may_be_the_game_or_a_board(self):
        boards = [START, "-XO" + "-" * 61 + " X", "--XO" + "-" * 60 + " O"]
        for board in boards:
            self.assertEqual(run("convert", board, "--to", "board").stdout, board + "\n")
        for text in ["1. F5 D6", '["f5","d6"]', "f5/d6", "f5.d6", "Game 1: f5d6"]:
            self.assertEqual(run("convert", text, "--to", "transcript").stdout, "f5d6\n")

    def test_a_mistyped_file_name_is_named_and_the_other_inputs_read(self):
        for name in ["gmae.sgf", "games/f5d6", "f5d6.txt", "mygames"]:
            result = run("convert", name, "f5", "--to", "transcript")
            self.assertEqual((result.returncode, result.stdout), (1, "f5\n"))
            self.assertRegex(result.stderr, f"{name}'?: no such file")

    def test_a_bad_game_is_reported_with_its_place(self):
        path = self.folder / "games.txt"
        path.write_text("f5d6\n\nf5f5\nf5f6\n")
        result = run("convert", path, "--to", "transcript")
        self.assertEqual((result.returncode, result.stdout), (1, "f5d6\nf5f6\n"))
        self.assertEqual(
            result.stderr,
            f"kaeshi: {path}: line 3, game 2: move 2 (f5) is illegal: White can play f4 d6 f6\n",
        )

    def test_a_loss_is_one_warning_and_no_failure(self):
        result = run("convert", "(;GM[2];B[f5]C[x])" * 2, "--to", "ggf")
        self.assertEqual(result.returncode, 0)
        self.assertEqual(result.stderr, "kaeshi: warning: ggf cannot hold comments (2 games)\n")

    def test_wthor_refuses_a_set_up_start(self):
        with self.assertRaises(subprocess.CalledProcessError) as failure:
            convert_bytes(b"XO" + b"-" * 62 + b" X c1", "wthor")
        self.assertIn(b"game 1: wthor cannot hold a game from a set-up", failure.exception.stderr)

    def test_wthor_takes_its_names_from_the_files_beside_it(self):
        games = bytearray(convert_bytes(WIPE_OUT.encode(), "wthor").stdout)
        games[18] = 1
        (self.folder / "games.wtb").write_bytes(games)
        players = b"???".ljust(20, b"\0") + b"Zo\xeb".ljust(20, b"\0")
        (self.folder / "WTHOR.JOU").write_bytes(bytes(16) + players)
        (self.folder / "wth.trn").write_bytes(bytes(16) + b"Open d'\xe9t\xe9".ljust(26, b"\0"))
        [game] = json_lines(run("convert", self.folder / "games.wtb", "--to", "json").stdout)
        self.assertEqual((game["black"], game["event"]), ({"name": "Zoë"}, "Open d'été"))
        self.assertNotIn("white", game)

    def test_wrong_usage(self):
        self.assertEqual(run("convert", "f5", "--to", "doc").returncode, 2)


@unittest.skipUnless(SHARED_DATA.is_dir(), "../shared/data is absent")
class RealFiles(unittest.TestCase):
    def test_samples_end_with_their_known_discs(self):
        known = {
            "ggs_2003.ggf": "32-32 " * 6 + "33-31" + " 32-32" * 5,
            "ggs_mixed.ggf": "19-45 32-32",
            "ggs_synchro.ggf": "32-32 32-32",
            "edax_example.sgf": "6-3",
            "liveothello_2005.pgn": "33-31 26-38 33-31 41-23",
            "playok_normal.pgn": "47-17",
            "playok_xot.pgn": "33-31",
            "flyordie_2025.pgn": "22-36",
            "wthor_1977.pgn": "34-30 52-12 17-47 45-19 12-52 11-53 10-54 33-31 16-47 40-24 8-56"
            " 37-27",
        }
        for name, discs in known.items():
            with self.subTest(name):
                result = run("convert", SHARED_DATA / "samples" / name, "--to", "board")
                boards = [line[:64] for line in result.stdout.splitlines()]
                found = [f"{board.count('X')}-{board.count('O')}" for board in boards]
                self.assertEqual(found, discs.split())
                self.assertEqual("4x4" in result.stderr, name == "ggs_mixed.ggf")
                self.assertEqual(result.returncode, int(name == "ggs_mixed.ggf"))

    def test_wthor_agrees_with_its_pgn_export(self):
        def games(path):
            found = json_lines(run("convert", SHARED_DATA / path, "--to", "json").stdout)
            return [[game[key] for key in ("black", "white", "result", "moves")] for game in found]

        binary = games("wthor/WTH_1977.wtb")
        self.assertEqual(len(binary), 12)
        self.assertEqual(binary, games("samples/wthor_1977.pgn"))

    def test_every_opening_and_problem_is_its_own_record(self):
        openings = SHARED_DATA / "xot.txt"
        written = run("convert", openings, "--to", "transcript").stdout
        self.assertEqual(written.split(), openings.read_text().split())
        for path in (SHARED_DATA / "problems").iterdir():
            boards = [
                line[:66] for line in path.read_text().splitlines() if line[:1] in list("XO-")
            ]
            self.assertEqual(run("convert", path, "--to", "board").stdout.splitlines(), boards)
