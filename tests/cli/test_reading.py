"""Stated encodings, other programs' books, and reading back what Kaeshi prints."""

import random
import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import EARLY_PASS, FULL_GAME, KAESHI, SEVEN_EMPTIES, TIMEOUT, WIPE_OUT, json_lines, run
from test_book import edax_book_with_leaf

QUICK = ("--hash", 2, "--threads", 1)


def boards_of(text):
    done = run("convert", "-", "--to", "board", stdin=text)
    return done.stdout.splitlines() + done.stderr.splitlines()


class FolderTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def file(self, content, name="input"):
        (self.folder / name).write_bytes(content)
        return self.folder / name


class WinnerTest(FolderTest):
    def test_a_list_names_a_winner_without_a_lead(self):
        db = ("--db", self.folder / "a.db")
        run("archive", "import", self.file(b"winner,moves\n-1,f5d6c3\n"), *db)
        [game] = json_lines(run("archive", "search", "--json", *db).stdout)
        self.assertEqual((game["winner"], game["lead"]), ("white", None))


class EncodingTest(FolderTest):
    def test_a_guess_is_named_and_can_be_overruled(self):
        path = self.file('[Black "Иван"] f5'.encode("cp1251"))
        guessed = run("convert", path, "--to", "json")
        self.assertRegex(guessed.stderr, "read as Windows-1252; .* --encoding NAME")
        stated = run("convert", path, "--to", "json", "--encoding", "windows-1251")
        self.assertEqual(
            (json_lines(stated.stdout)[0]["black"], stated.stderr), ({"name": "Иван"}, "")
        )
        command = [KAESHI, "convert", "-", "--to", "sgf", "--encoding", "windows-1251"]
        piped = subprocess.run(
            command, input=path.read_bytes(), capture_output=True, timeout=TIMEOUT
        )
        self.assertIn("PB[Иван]", piped.stdout.decode())
        self.assertEqual(
            run("convert", path, "--to", "json", "--encoding", "klingon").returncode, 2
        )

    def test_every_command_that_reads_games_obeys_it(self):
        # In this encoding the moves themselves are unreadable to a guess.
        path = self.file("ｅ６ｆ４ｅ３ｆ６ｇ５ｄ６ｅ７ｆ５ｃ５".encode("euc-jp"))  # noqa: RUF001
        db, book = ("--db", self.folder / "a.db"), ("--book", self.folder / "a.book")
        for command in [
            ("solve", *QUICK),
            ("analyze", *QUICK),
            ("review", "--depth", 1, *QUICK),
            ("play", *QUICK),
            ("book", "show"),
            ("book", "learn", "--depth", 1, *book, *QUICK),
            ("archive", "import", *db),
            ("archive", "save", *db),
            ("archive", "moves", *db),
            ("archive", "search", *db),
            ("archive", "export", "--to", "ggf", *db),
            ("practice", "add", "--color", "black", *db),
        ]:
            done = run(*command, path, "--encoding", "euc-jp")
            self.assertEqual(done.returncode, 0, (command, done.stderr))


class ReadingBackTest(unittest.TestCase):
    """Whatever Kaeshi prints of a position gives that position again."""

    @classmethod
    def setUpClass(cls):
        made = run(
            "practice", "puzzles", "--json", "--count", 6, "--empties", 6, "--seed", 1, *QUICK
        )
        lengths = random.Random(1)
        cls.games = [FULL_GAME, WIPE_OUT, EARLY_PASS + "f4"] + [
            puzzle["transcript"][: 2 * lengths.randint(1, 54)]
            for puzzle in json_lines(made.stdout) * 3
        ]
        cls.boards = boards_of("".join(f"Moves: {game}\n" for game in cls.games))

    def test_gtp_showboard(self):
        script = ""
        for game in self.games:
            written = run("convert", game, "--to", "ggf").stdout
            moves = re.findall(r"(?<=\])([BW])\[([a-h][1-8]|PA)\]", written, re.IGNORECASE)
            plays = [f"play {side} {'pass' if move == 'PA' else move}" for side, move in moves]
            script += "\n".join(["clear_board", *plays, "showboard\n"])
        self.assert_reads_back(run("gtp", *QUICK, stdin=script).stdout, self.boards)

    def test_json_of_a_search(self):
        lines = "\n".join(self.boards)
        printed = run("analyze", "-", "--depth", 1, "--json", *QUICK, stdin=lines).stdout
        self.assertEqual(boards_of(printed), self.boards)

    def test_the_board_of_play_with_its_marks_and_its_hints(self):
        for game, board in zip(self.games, self.boards, strict=True):
            color = "black" if board.endswith("X") else "white"
            played = run("play", game, "--color", color, "--time", 0.01, *QUICK, stdin="hint\n")
            pictures = re.findall(r"^ +a  b .*\n(?: \d .*\n){8}", played.stdout, re.MULTILINE)
            shown = 1 if game in (FULL_GAME, WIPE_OUT) else 2
            self.assert_reads_back("\n".join(pictures), [board] * shown)

    def assert_reads_back(self, printed, boards):
        # The picture of a finished game names no side.
        finished = [board[:64] for board in self.boards[:2]]
        found, expected = (
            [board[:64] if board[:64] in finished else board for board in each]
            for each in (boards_of(printed), boards)
        )
        self.assertEqual(found, expected)

    def test_a_link_may_be_the_argument(self):
        link = "https://example.org/#/review?game=f5d6&black=A.Smith"
        self.assertEqual(run("convert", link, "--to", "transcript").stdout, "f5d6\n")
        self.assertIn("does not hold the game", run("solve", "https://example.org/7.html").stderr)


class MeaningTest(FolderTest):
    def test_a_score_after_a_board_is_checked(self):
        for score, status in [(4, 0), (6, 1)]:
            done = run("solve", f"{SEVEN_EMPTIES} {score}", *QUICK)
            self.assertEqual(done.returncode, status, done.stderr)

    def test_a_list_of_openings_names_the_lines_to_practise(self):
        path = self.file(b"2\nF5d6C3d3C4    Tiger\nF5f6E6f4G5    Cow, Long\n")
        db = ("--db", self.folder / "a.db")
        run("practice", "add", path, "--color", "black", *db)
        lines = json_lines(run("practice", "lines", "--json", *db).stdout)
        self.assertEqual(sorted(line["name"] for line in lines), ["Cow, Long", "Tiger"])

    def test_dealt_moves_are_nobodys_fault(self):
        def review(tags):
            game = f"{tags} f5 f4 c3 c4 g3 e6 f6 g6 e3 g4"
            return json_lines(run("review", game, "--depth", 4, "--json", *QUICK).stdout)[0]

        chosen, dealt = review('[KaeshiDealtMoves "0"]'), review('[Variant "xot"]')
        self.assertGreater(sum(move["loss"] for move in chosen["moves"][:8]), 10)
        self.assertEqual([move["given"] for move in dealt["moves"]], [True] * 8 + [False] * 2)
        self.assertEqual({move["loss"] for move in dealt["moves"][:8]}, {0})
        self.assertEqual(dealt["moves"][8:], chosen["moves"][8:])
        self.assertIn(dealt["decisive_ply"], (None, 9, 10))


def egaroucid_record(board, score, leaf="", leaf_score=0, level=21):
    """Bit 63 and square 63 are a1."""
    cells, mover = board.split()
    player = int("".join("01"[cell == mover] for cell in cells), 2)
    opponent = int("".join("01"[cell not in (mover, "-")] for cell in cells), 2)
    square = 63 - ("abcdefgh".index(leaf[0]) + 8 * (int(leaf[1]) - 1)) if leaf else 125
    return struct.pack("<QQbbIbbb", player, opponent, score, level, 1, leaf_score, square, level)


def egaroucid_book(*records):
    return b"DICUORAGE\3" + struct.pack("<I", len(records)) + b"".join(records)


class BookImportTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.book = self.folder / "imported.book"

    def imported(self, content, board):
        self.book.unlink(missing_ok=True)
        done = run("book", "import", self.file(content), "--book", self.book)
        if done.returncode != 0:
            self.assertFalse(self.book.exists())
            return done.stderr
        self.assertEqual(run("book", "verify", "--book", self.book).returncode, 0)
        page = self.page_of(board, self.book)
        return page["score"], {move["move"]: move["score"] for move in page["moves"]}

    def test_egaroucid_links_are_the_moves_to_other_records(self):
        [after] = boards_of(SEVEN_EMPTIES + " f1")
        book = egaroucid_book(
            egaroucid_record(SEVEN_EMPTIES, 4, "a7", -2), egaroucid_record(after, -4)
        )
        self.assertEqual(self.imported(book, SEVEN_EMPTIES), (4, {"f1": 4, "a7": -2}))
        self.assertIn("promises 2 positions, and the file holds 1", self.imported(book[:-1], ""))
        self.assertIn("version 2", self.imported(book.replace(b"E\3", b"E\2"), ""))
        illegal = egaroucid_book(egaroucid_record(SEVEN_EMPTIES, 4, "d4"))
        self.assertRegex(self.imported(illegal, ""), "record 1: .* not legal")

    def test_egaroucid_has_no_record_of_a_pass(self):
        before, after = boards_of(f"{EARLY_PASS[:-2]}\n\n{EARLY_PASS} pass")
        book = egaroucid_book(egaroucid_record(before, 20), egaroucid_record(after, 20, "f4", 20))
        self.assertEqual(self.imported(book, before), (20, {"h8": 20}))

    def test_edax_text_gives_each_leaf_or_has_it_searched(self):
        line = f"{SEVEN_EMPTIES},21,A7,-2\r\n".encode()
        self.assertEqual(self.imported(line, SEVEN_EMPTIES), (-2, {"a7": -2}))
        no_leaf = f"{SEVEN_EMPTIES},21,--,-127\n".encode()
        self.assertEqual(self.imported(no_leaf, SEVEN_EMPTIES), (4, {"f1": 4}))
        self.assertRegex(
            self.imported(line + line.replace(b"A7", b"D4"), ""), "line 2: .* not legal"
        )
        self.assertIn("not an Edax book", self.imported(b"f5d6\n", ""))

    def page_of(self, board, book):
        [page] = json_lines(run("book", "show", board, "--book", book, "--json").stdout)
        return page

    def test_no_imported_score_counts_as_solved(self):
        for empties in (1, 7, 24, 34):
            played = 2 * (60 - empties)
            [board], move = boards_of(FULL_GAME[:played]), FULL_GAME[played : played + 2]
            for kind, content in (
                ("Edax", edax_book_with_leaf(board, move, 2, level=34)),
                ("text", f"{board},34,{move},2\n".encode()),
                ("Egaroucid", egaroucid_book(egaroucid_record(board, 2, move, 2, level=34))),
            ):
                with self.subTest(empties=empties, kind=kind):
                    self.assertEqual(self.imported(content, board), (2, {move: 2}))
                    self.assertGreater(self.page_of(board, self.book)["error"], 0)

    def test_a_solve_outranks_a_line_of_edax_text_whose_link_is_missing(self):
        # b1 loses by 8. Edax's text names only the best move without a link.
        board = "----XO---OXXXO--XXOXXOXOXXXOXOXX-XXOOOOX-XXOOOOO--XOOO----XO-O-- X"
        self.imported(f"{board},21,H2,-14\n".encode(), board)
        solved = self.folder / "solved.book"
        run("book", "build", board, "--book", solved, "--positions", 1, "--depth", 21, *QUICK)
        for name, books in (("a", (solved, self.book)), ("b", (self.book, solved))):
            run("book", "merge", *books, "--book", self.folder / name)
            page = self.page_of(board, self.folder / name)
            self.assertEqual((page["score"], page["error"]), (-8, 0))
