import gzip
import signal
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from engine_session import Session
from support import FULL_GAME, KAESHI, ROOT, SEVEN_EMPTIES, SHARED_DATA, TIMEOUT, json_lines, run

QUICK = ("--depth", 2, "--threads", 1, "--hash", 4)


def edax_book_with_leaf(board, move, score, level=21):
    """A book of one position, written from the layout alone."""
    mover = board[-1]
    discs = [
        sum(1 << i for i in range(64) if board[i] == side) for side in (mover, "XO"[mover == "X"])
    ]
    square = (int(move[1]) - 1) * 8 + "abcdefgh".index(move[0])
    header = b"XADEKOOB" + struct.pack("<BBh6B6i", 4, 4, 2020, *[1] * 6, 21, 1, 2, 1, 0, 1)
    return header + struct.pack(
        "<2Q4I3h2BbB", *discs, 0, 0, 0, 0, *[score] * 3, 0, level, score, square
    )


def edax_scores(content):
    scores, at = {}, 42
    while at < len(content):
        mover, opponent, score, links = struct.unpack_from("<2Q16xh4xB", content, at)
        scores[mover, opponent] = score
        at += 42 + 2 * links
    return scores


class BookTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.book = self.folder / "my.book"

    def ok(self, *args, stdin=""):
        done = run(*args, stdin=stdin)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def on_book(self, *args):
        return self.ok(*args, "--book", self.book)

    def show(self, position):
        return json_lines(self.on_book("book", "show", position, "--json"))[0]

    def size(self):
        return json_lines(self.on_book("book", "verify", "--json"))[0]["positions"]

    def test_the_built_in_book_is_small_and_knows_the_draws(self):
        self.assertLess(len(gzip.compress((ROOT / "assets" / "book.bin").read_bytes())), 5e6)
        for line in ("f5d6", "f5f6"):
            (page,) = json_lines(self.ok("book", "show", line, "--json"))
            self.assertLessEqual(abs(page["score"]), 0.5)

    def test_build_says_why_a_large_book_does_not_grow(self):
        self.on_book("book", "build", "--positions", 5, *QUICK)
        done = run("book", "build", "--positions", 4, "--book", self.book, *QUICK)
        self.assertIn("over 4 positions already", done.stderr)

    def test_without_a_depth_a_book_grows_at_its_own(self):
        scores = []
        for depth in ([], ["--depth", 14], ["--depth", 12]):
            self.book.unlink(missing_ok=True)
            self.on_book("book", "learn", "f5", "--depth", 14, "--threads", 1)
            self.on_book("book", "learn", "f5d6c3", *depth, "--threads", 1)
            scores.append(self.show("f5d6c3")["moves"])
        self.assertEqual(scores[0], scores[1])
        self.assertNotEqual(scores[0], scores[2])

    def test_the_same_line_in_four_orientations(self):
        pages = json_lines(self.ok("book", "show", "-", "--json", stdin="f5\nd3\nc4\ne6\n"))
        replies = zip(pages, ("d6", "c5", "e3", "f4"), strict=True)
        scores = {
            m["score"] for page, reply in replies for m in page["moves"] if m["move"] == reply
        }
        self.assertEqual(len(scores), 1)
        self.assertEqual([len(page["moves"]) for page in pages], [3] * 4)

    def test_out_of_book_keeps_the_opening_name(self):
        self.on_book("book", "build", "--positions", 3, *QUICK)
        page = self.show("c4e3f6e6f5c5")
        self.assertEqual((page["score"], page["moves"]), (None, []))
        self.assertEqual(page["opening"], {"en": "Tiger", "ja": "虎定石"})

    def test_a_killed_build_resumes(self):
        command = [KAESHI, "book", "build", "--book", self.book, "--time", "100", "--depth", "6"]
        with subprocess.Popen([*command, "--hash", "4"], stderr=subprocess.DEVNULL) as build:
            deadline = time.monotonic() + TIMEOUT
            while time.monotonic() < deadline and not (self.book.exists() and self.size()):
                time.sleep(0.3)
            build.send_signal(signal.SIGKILL)
        kept = self.size()
        self.assertGreater(kept, 0)
        self.assertIn(
            "5 of them new", self.on_book("book", "build", "--positions", kept + 5, *QUICK)
        )

    def test_learn_merge_and_prune(self):
        other = self.folder / "other.book"
        self.ok("book", "learn", "f5f6e6f4e3", "--book", other, *QUICK)
        self.on_book("book", "learn", FULL_GAME, "--plies", 6, *QUICK)
        self.assertEqual(self.size(), 7)
        self.on_book("book", "merge", other)
        self.assertEqual(self.size(), 11)
        self.on_book("book", "prune", "--plies", 2)
        self.assertEqual(self.size(), 4)

    def test_build_and_deepen_add_the_way_to_their_line(self):
        self.on_book("book", "build", "f5f6e6", "--positions", 1, *QUICK)
        self.assertEqual(self.size(), 4)
        self.on_book("book", "deepen", FULL_GAME[:104], *QUICK, "--max-loss", 128)
        self.assertIsNotNone(self.show(FULL_GAME[:40])["score"])
        page = self.show(SEVEN_EMPTIES)
        self.assertEqual((page["score"], page["error"], page["lines"] > 0), (4, 0, True))
        self.assertRegex(
            self.on_book("book", "show", "f5f6e6"), r"±\d\.\d for White, who must know 1 line to"
        )

    def test_popular_follows_games_that_were_not_dealt(self):
        games = self.folder / "games.pgn"
        dealt = '[Event "XOT Cup"]\n1. f5 f6 2. e6 f4 3. g5 e7 4. f7 h5 *\n\n'
        games.write_text('[Event "Open"]\n1. f5 f4 2. e3 f6 *\n\n' * 20 + dealt * 200)
        self.on_book("book", "popular", games, "--positions", 5, *QUICK)
        self.assertEqual(self.size(), 5)
        self.assertIsNotNone(self.show("f5f4e3f6")["score"])

    def test_a_damaged_or_newer_book_is_refused_and_left_alone(self):
        self.on_book("book", "build", "--positions", 9, *QUICK)
        good = self.book.read_bytes()
        faults = {
            "checksum": good[:-1] + bytes([good[-1] ^ 1]),
            "cut short": good[:-5],
            "version 9": good[:8] + b"\x09" + good[9:],
            "book import": edax_book_with_leaf(SEVEN_EMPTIES, "h6", -10),
        }
        commands = (
            "book build",
            "book learn f5",
            "book prune",
            "book show f5",
            "analyze f5",
            "gtp",
        )
        for cause, content in faults.items():
            self.book.write_bytes(content)
            for command in commands:
                done = run(*command.split(), "--book", self.book)
                self.assertEqual(done.returncode, 1, command)
                self.assertIn(cause, done.stderr)
                self.assertEqual(self.book.read_bytes(), content)

    def test_a_real_edax_book_comes_back_with_its_positions(self):
        sample = SHARED_DATA / "samples" / "edax_book.dat"
        if not sample.exists():
            self.skipTest("no shared data")
        self.on_book("book", "import", sample)
        self.on_book("book", "export", self.folder / "book.dat")
        exported = (self.folder / "book.dat").read_bytes()
        self.assertEqual(edax_scores(exported), edax_scores(sample.read_bytes()))

    def test_a_book_score_never_overrides_a_proved_one(self):
        (self.folder / "book.dat").write_bytes(edax_book_with_leaf(SEVEN_EMPTIES, "h6", -10))
        self.on_book("book", "import", self.folder / "book.dat")
        self.assertEqual(self.show(SEVEN_EMPTIES)["moves"][0]["move"], "h6")
        move = json_lines(self.on_book("review", FULL_GAME, "--json", *QUICK[2:], "--depth", 4))
        move = move[0]["moves"][53]
        self.assertEqual((move["best_score"], move["exact"], move["book"]), (4, True, False))
        result = json_lines(self.on_book("analyze", SEVEN_EMPTIES, "--json"))[0]
        self.assertEqual((result["move"], result["score"], "book" in result), ("f1", 4, False))

    def test_a_proof_beats_a_linked_book_move_in_play(self):
        # Depth 1 leaves estimates in the book, where the engine can prove the score.
        self.on_book("book", "build", SEVEN_EMPTIES, "--positions", 3, "--depth", 1)
        session = Session(self, "nboard", book=("--book", self.book))
        session.send("set depth 8", f"set game {FULL_GAME[:106]}", "go")
        lines = session.until(lambda line: line.startswith("==="))
        self.assertRegex(lines[-1], "=== F1/4.00")
        self.assertNotIn("status Book move", lines)

    def test_analysis_and_review_label_the_book(self):
        def analysis(*flags):
            return json_lines(self.ok("analyze", "f5", "--json", *flags))[0]

        self.assertEqual(len(analysis(*QUICK)["book"]["moves"]), 3)
        self.assertNotIn("book", analysis(*QUICK, "--no-book"))
        self.assertNotIn("book", analysis("--depth", 0))
        for flags, labelled in ((), True), (("--no-book",), False):
            review = json_lines(self.ok("review", "f5f4", "--json", *QUICK, *flags))[0]
            self.assertEqual(review["moves"][1]["book"], labelled)

    def test_nboard_hints_from_the_book_and_learns(self):
        self.on_book("book", "learn", "f5d6", *QUICK)
        session = Session(self, "nboard", book=("--book", self.book))
        session.send("set depth 2", "move f5", "hint 3")
        hints = [line.split() for line in session.until(lambda line: line == "status")]
        sources = {(hint[0], hint[1][:2]) for hint in hints if hint[0] in ("book", "search")}
        self.assertEqual(sources, {("book", "D6"), ("search", "F6"), ("search", "F4")})
        session.send("move f6", "move e6", "learn")
        session.until(lambda line: line == "learned")
        self.assertEqual(self.size(), 5)

    def test_variety_is_off_by_default_and_repeats_with_a_seed(self):
        def replies(*flags):
            script = "clear_board\nplay b f5\ngenmove w\n" * 20
            words = self.ok("gtp", *QUICK, *flags, stdin=script).lower().split()
            return [word for word in words if word != "="]

        self.assertEqual(len(set(replies())), 1)
        varied = replies("--variety", 64, "--seed", 1)
        self.assertEqual(set(varied), {"d6", "f6", "f4"})
        self.assertEqual(replies("--variety", 64, "--seed", 1), varied)
