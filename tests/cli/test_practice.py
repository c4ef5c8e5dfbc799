import sqlite3
import tempfile
import unittest
from contextlib import closing
from pathlib import Path

from support import FULL_GAME, SEVEN_EMPTIES, json_lines, run

PUZZLE = ("puzzles", "--empties", 6, "--count", 1, "--seed", 5, "--hash", 1)
THEMED = ("--phase", "endgame", "--seed", 5, "--hash", 4, "--threads", 1)


class PracticeTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)

    def attempt(self, *args, stdin=""):
        return run("practice", *args, stdin=stdin, env={"KAESHI_HOME": str(self.home)})

    def practice(self, *args, stdin=""):
        result = self.attempt(*args, stdin=stdin)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def status(self):
        return json_lines(self.practice("status", "--json"))[0]

    def test_looking_creates_nothing(self):
        self.assertEqual(self.status()["decks"]["repertoire"]["positions"], 0)
        self.assertEqual(self.practice("lines") + self.practice("games"), "")
        self.assertEqual(list(self.home.iterdir()), [])

    def test_a_drill_repeats_a_miss_and_stores_progress(self):
        self.practice("add", "f5d6c3d3c4", "--color", "black")
        self.assertIn("added: 0", self.practice("add", "e6f4c3", "--color", "black"))
        typed = "a1\nwhat\nc5\nＣ４\nc3\n"
        output = self.practice("drill", "repertoire", "--hash", 1, stdin=typed)
        for text in ("a1 is not a legal", "c5 is not in your", "answer is c3", "found 1 of 2"):
            self.assertIn(text, output)
        self.assertEqual(self.status()["decks"]["repertoire"]["due"], 0)
        self.assertEqual(self.practice("drill", "repertoire", "--hash", 1), "Nothing is due.\n")

    def test_skipping_and_leaving_change_nothing(self):
        self.practice("add", "f5d6c3d3c4", "--color", "black")
        before = self.status()
        self.practice("drill", "repertoire", "--hash", 1, stdin="skip\n")
        self.assertEqual(self.status(), before)

    def test_lines_are_listed_and_removed(self):
        name = "山田\x1b[2J"
        result = self.attempt("add", "-", "--color", "white", "--name", name, stdin="f5d6\nf5a1\n")
        self.assertEqual(result.returncode, 1)
        self.assertIn("line 2", result.stderr)
        [line] = json_lines(self.practice("lines", "--json"))
        self.assertEqual((line["name"], line["side"], line["moves"]), (name, "white", ["f5", "d6"]))
        self.assertNotIn("\x1b", self.practice("lines"))
        self.practice("remove", line["id"])
        self.assertIn("there is no line", self.attempt("remove", line["id"]).stderr)

    def test_too_many_lines_are_refused(self):
        result = self.attempt("add", "-", "--color", "white", stdin="f5d6\n" * 2001)
        self.assertEqual(result.returncode, 1)
        self.assertIn("at most 2000 lines", result.stderr)
        self.assertEqual(self.practice("lines"), "")

    def test_a_puzzle_is_played_out_and_a_miss_comes_back(self):
        [puzzle] = json_lines(self.practice(*PUZZLE, "--json"))
        [solved] = json_lines(run("solve", puzzle["board"], "--all-moves", "--json").stdout)
        self.assertEqual([m["move"] for m in solved["moves"] if m["score"] > 0], [puzzle["move"]])

        self.assertIn("found 0 of 1", self.practice(*PUZZLE, stdin=solved["moves"][1]["move"]))
        self.assertEqual(self.status()["decks"]["endgames"]["due"], 1)

        # The defence may choose another of its equal replies, so each is read before going on.
        typed = [puzzle["move"]]
        game = puzzle["transcript"]
        while "You win" not in (output := self.drill_endgame(typed)):
            replies = output.split("Then: ")[-1].splitlines()[0]
            game += f" {typed[-1]} {replies}"
            typed.append(json_lines(run("solve", game, "--json").stdout)[0]["move"])
            self.assertLessEqual(len(typed), 6)
        self.assertIn(f"You win by {puzzle['score']}.", output)
        status = self.status()
        self.assertEqual(status["decks"]["endgames"]["due"], 0)
        self.assertEqual(status["endgames"], [{"empties": 6, "tried": 1, "solved": 0}])

    def themed(self, *args, stdin=""):
        return self.practice("themed", *THEMED, *args, stdin=stdin)

    def test_themed_puzzles_are_printed_as_they_were_asked_for(self):
        puzzles = json_lines(self.themed("--json", "--count", 2, "--theme", "mobility"))
        self.assertEqual((len(puzzles), list(self.home.iterdir())), (2, []))
        for puzzle in puzzles:
            self.assertIn("mobility", [reason["kind"] for reason in puzzle["reasons"]])
            [solved] = json_lines(run("solve", puzzle["transcript"], "--json").stdout)
            for key in ("board", "move", "score", "exact"):
                self.assertEqual(puzzle[key], solved[key])

    def test_a_missed_themed_puzzle_is_explained_and_comes_back(self):
        [puzzle] = json_lines(self.themed("--json", "--count", 1))
        output = self.themed("--count", 1, stdin=puzzle["played"])
        self.assertIn(f"The answer is {puzzle['move']}", output)
        self.assertIn(puzzle["reasons"][0]["text"], output)
        again = self.practice("drill", "themed", "--hash", 1, stdin=puzzle["move"])
        self.assertIn(puzzle["reasons"][0]["text"], again)
        self.assertIn("found 1 of 1", again)
        self.assertEqual(self.status()["decks"]["themed"]["due"], 0)

    def test_themed_puzzles_come_from_the_games_that_were_chosen(self):
        nothing = self.attempt("themed", "--from", "saved")
        self.assertIn("no games to take", nothing.stderr)
        self.assertEqual(nothing.stdout, "")
        self.assertEqual(self.attempt("themed", "--from", "saved", "--year", 2020).returncode, 2)
        run("archive", "save", FULL_GAME, env={"KAESHI_HOME": str(self.home)})
        result = self.attempt("themed", *THEMED, "--from", "saved", "--json")
        self.assertIn("no more such puzzles", result.stderr)
        starts = [FULL_GAME.startswith(it["transcript"]) for it in json_lines(result.stdout)]
        self.assertEqual(set(starts), {True})
        self.assertIn("no games to take", self.attempt("themed", "--from", "archive").stderr)

    def drill_endgame(self, moves):
        flags = ("--hash", 1, "--threads", 1)
        return self.practice("drill", "endgames", *flags, stdin="\n".join(moves))

    def test_mistakes_of_a_saved_review_come_back(self):
        self.practice("add", "f5d6", "--color", "white")
        ending = f"{SEVEN_EMPTIES} h6f1a6h7a7a5b1"
        saved = (
            run("convert", ending, "--to", "json").stdout,
            run("review", ending, "--json").stdout,
        )
        with closing(sqlite3.connect(self.home / "archive.db")) as archive, archive:
            archive.execute(
                "INSERT INTO saved_games (title, saved_at, record, review) VALUES ('', 0, ?, ?)",
                saved,
            )
        [game] = json_lines(self.practice("games", "--json"))
        self.assertEqual((game["side"], game["mistakes"]), (None, {"black": 1, "white": 2}))
        self.assertIn("which side you played: 1.", self.practice("status"))
        self.assertEqual((game["waiting"], self.status()["waiting"]), (True, 1))
        self.practice("side", game["id"], "white")
        self.assertNotIn("which side", self.practice("status"))
        output = self.practice("drill", "mistakes", "--hash", 1, stdin="a7\na7\nf1\n")
        for text in ("played h6 and lost 14", "a7 loses 6", "found 1 of 2"):
            self.assertIn(text, output)
        self.assertEqual(self.status()["decks"]["mistakes"]["due"], 0)

    def test_own_names_are_added_once_and_removed(self):
        self.assertEqual(self.practice("me", "Lévy Éric", "山田", "eric levy"), "Lévy Éric\n山田\n")
        self.assertEqual(self.practice("me", "--remove", "levy eric"), "山田\n")
        for args in (["--remove", "Ann"], [" "]):
            self.assertEqual(self.attempt("me", *args).returncode, 1, args)

    def test_a_damaged_archive_is_refused_and_left_alone(self):
        file = self.home / "other.db"
        file.write_text("not an archive" * 100)
        result = self.attempt("add", "f5d6", "--color", "white", "--db", file)
        self.assertEqual(result.returncode, 1)
        self.assertIn("other.db", result.stderr)
        self.assertEqual(file.read_text(), "not an archive" * 100)

    def test_wrong_usage(self):
        for args in ([], ["drill", "x"], ["puzzles", "--empties", 25], ["add", "f5d6"]):
            self.assertEqual(self.attempt(*args).returncode, 2, args)
