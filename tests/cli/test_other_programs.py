"""The conventions of NTest, NBoard and Edax, which need the whole program to show."""

import shlex
import struct
import sys
import tempfile
import unittest
from pathlib import Path

from mock_engine import Board
from support import FULL_GAME, KAESHI, json_lines, run

MOCK = Path(__file__).with_name("mock_engine.py").resolve()
ENGINE = shlex.join([KAESHI, "nboard", "--depth", "1", "--threads", "1", "--hash", "1"])
EDAX_NO_MOVE = 65


def edax_records(content):
    """(board, level, number of links, leaf's move) for each position, from the layout alone."""
    at = 42
    while at < len(content):
        mover, opponent, links, level = struct.unpack_from("<2Q22x2B", content, at)
        at += 42 + 2 * links
        cells = ["-XO"[(mover >> i & 1) + 2 * (opponent >> i & 1)] for i in range(64)]
        yield Board(cells), level, links, content[at - 1]


class OtherPrograms(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.log = self.folder / "log"

    def ok(self, *args, stdin=""):
        done = run(*args, stdin=stdin)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done

    def against(self, behaviour, *flags, first=ENGINE):
        mock = shlex.join([sys.executable, "-S", str(MOCK), "nboard", behaviour, str(self.log)])
        return run("match", first, mock, "--name2", "two", "--openings", "f5d6", "--json", *flags)

    def test_an_engine_that_needs_a_depth_ends_the_match_at_once(self):
        done = self.against("ntest", "--timeout", 2)
        self.assertEqual(done.returncode, 1)
        self.assertIn("two needs a depth, from --depth1 or --depth2", done.stderr)
        self.assertIn("Must pick a depth", done.stderr)
        self.assertNotIn("forfeits", done.stderr)

    def test_an_engines_warnings_are_shown_once(self):
        done = self.against("ntest", "--depth2", 4)
        self.assertEqual(json_lines(done.stdout)[-1]["engines"][1]["forfeits"], 0)
        self.assertEqual(done.stderr.count("two says: No book"), 1)

    def test_only_kaeshi_is_told_fractions_of_a_second(self):
        heard = self.folder / "heard"
        first = shlex.join(["sh", "-c", f"tee {shlex.quote(str(heard))} | {ENGINE}"])
        done = self.against("first", "--game-time", 62.5, "--increment", 0.1, first=first)
        self.assertEqual(done.stderr.count("is told its clock in whole seconds"), 1)
        self.assertIn("TI[01:02]", self.log.read_text(encoding="utf-8"))
        self.assertIn('"main":62.5,"increment":0.1', heard.read_text(encoding="utf-8"))

    def learned(self, name, game, *flags):
        book = self.folder / name
        self.ok("book", "learn", game, "--book", book, "--threads", 1, "--hash", 4, *flags)
        return book

    def nboard(self, book, *commands):
        script = "\n".join(commands) + "\n"
        return self.ok("nboard", "--book", book, "--depth", 1, "--hash", 1, stdin=script).stdout

    def test_contempt_is_the_discs_that_a_solved_draw_is_worth_to_black(self):
        # h3 draws, and the next best is h8, which loses by 12.
        board = "--OOOOOOX-OOXXOXOOOOOOO--OOXXOOXOOOXXOOXOXOXOXOOOXXXXXOOOOOOOOO- X"
        for move in ["h3", "h8"]:
            book = self.learned("a.book", f"{board} {move}", "--depth", 6)
        for contempt, move, score in [(0, "H3", 0), (100, "H3", 100), (-100, "H8", -12)]:
            setting = [f"set game {board}", f"set contempt {contempt}"]
            self.assertIn(f"=== {move}/", self.nboard(book, *setting, "go"))
            self.assertRegex(self.nboard(book, *setting, "hint 1"), rf"book {move}\w* {score}\.00 ")

    def assert_edax_accepts_the_export_of(self, book, level):
        export = self.folder / "book.dat"
        self.ok("book", "export", export, "--book", book)
        content = export.read_bytes()
        self.assertEqual(struct.unpack_from("<i", content, 18), (level,))
        records = list(edax_records(content))
        self.assertEqual({record[1] for record in records}, {level})
        for board, _, links, leaf in records:
            moves = len(board.moves()) or int(not board.over())
            self.assertEqual(leaf == EDAX_NO_MOVE, links == moves, "".join(board.cells))

    def test_an_edax_book_has_one_level(self):
        wipe_out = self.learned("a.book", "d3c3b3d2e1d6d7e3f4", "--depth", 4)
        self.assert_edax_accepts_the_export_of(wipe_out, 4)
        to_the_end = self.learned("b.book", FULL_GAME, "--depth", 3, "--plies", 60)
        self.assert_edax_accepts_the_export_of(to_the_end, 3)

    def test_an_edax_book_has_one_level_after_a_merge_of_two_depths(self):
        book = self.learned("a.book", FULL_GAME, "--depth", 8, "--plies", 20)
        ending = Board().replay(FULL_GAME[: 2 * 53])
        shallow = self.learned("b.book", f"{''.join(ending.cells)} {ending.side}", "--depth", 1)
        self.ok("book", "merge", shallow, "--book", book)
        self.assert_edax_accepts_the_export_of(book, 8)

    def test_an_edax_book_has_every_leaf_after_a_merge(self):
        book = self.learned("a.book", "f5", "--depth", 2)
        for number, reply in enumerate(["d6", "f6"]):
            self.ok("book", "merge", self.after_f5(number, reply), "--book", book)
        self.assert_edax_accepts_the_export_of(book, 2)

    def after_f5(self, number, reply):
        """A book of the one position after that reply."""
        board = Board().replay("f5" + reply)
        return self.learned(f"{number}.book", f"{''.join(board.cells)} {board.side}", "--depth", 2)


if __name__ == "__main__":
    unittest.main()
