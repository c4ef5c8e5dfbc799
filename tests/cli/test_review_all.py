"""kaeshi archive review, and the report that is made of its reviews."""

import signal
import sqlite3
import statistics
import subprocess
from contextlib import closing

import test_archive
from support import FULL_GAME, KAESHI, SEVEN_EMPTIES, TIMEOUT, WIPE_OUT, json_lines, run

SMALL = ("--threads", "1", "--hash", "1", "--no-book")
SHALLOW = ("--depth", "4", *SMALL)
MIRRORED = str.maketrans("abcdefgh12345678", "hgfedcba87654321")
OPENINGS = ["f5d6c3d3c4f4", "f5d6c3d3c4b3", "f5f6e6f4g5e7", "f5f6e6f4e3c5"]


def pgn(black, white, date, moves):
    tags = {"Black": black, "White": white, "Date": date, "KaeshiDealtMoves": 0}
    return "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items()) + moves + "\n\n"


class ReviewAllTest(test_archive.ArchiveCase):
    def setUp(self):
        super().setUp()
        self.file = self.folder / "games.pgn"
        self.file.write_text(
            pgn("Bob", "Ann Lee", "2024.02.01", FULL_GAME)
            + pgn("Cy", "Ann Lee", "2023.05.01", WIPE_OUT.translate(MIRRORED))
            + "".join(pgn("Ann Lee", "Bob", 2019 + n, line) for n, line in enumerate(OPENINGS))
        )

    def practice(self, *args):
        return json_lines(run("practice", *args, "--json", "--db", self.db).stdout)

    def test_a_file_is_reviewed_once_and_its_mistakes_reach_practice(self):
        reviews = self.json("review", self.file, *SHALLOW)
        self.assertEqual([review["number"] for review in reviews], [1, 2, 3, 4, 5, 6])
        self.assertEqual(reviews[0]["decisive_ply"], 54)
        self.assertIn("Reviewed already: 6", self.archive("review", self.file, *SHALLOW).stderr)
        self.assertEqual([game["reviewed"] for game in self.json("list")], [True] * 6)
        self.assertGreater(self.practice("status")[0]["waiting"], 0)
        self.practice("me", "lee ann")
        self.assertGreater(self.practice("status")[0]["decks"]["mistakes"]["positions"], 5)
        self.assertEqual(self.json("report")[0]["all"]["games"], 6)

    def test_a_search_is_reviewed_without_asking_whose_games_they_are(self):
        self.counts(self.file)
        self.assertEqual(len(self.json("review", "--player", "cy", *SHALLOW)), 1)
        self.assertEqual(len(self.json("review", "--reaching", "f5d6c3", *SHALLOW)), 2)
        self.assertEqual(self.practice("status")[0]["waiting"], 0)
        self.assertIn("kaeshi practice me", self.archive("report").stderr)

    def test_it_carries_on_after_ctrl_c_and_keeps_no_unfinished_review(self):
        games = self.folder / "games.txt"
        games.write_text(f"{SEVEN_EMPTIES} h6\n\n{FULL_GAME}\n")
        command = [KAESHI, "archive", "review", games, "--time", "600", *SMALL, "--db", self.db]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
            child.stdout.readline()
            child.send_signal(signal.SIGINT)
            self.assertIn(b"still waiting: 1", child.communicate(timeout=TIMEOUT)[1])
        self.assertEqual([review["number"] for review in self.json("review", *SHALLOW)], [2])

    def test_saved_games_and_wrong_usage(self):
        self.archive("save", self.file)
        self.assertEqual(self.json("review", *SHALLOW), [])
        self.assertEqual(len(self.json("review", "--saved", *SHALLOW)), 6)
        self.archive("review", self.file, "--saved", status=2)
        self.archive("review", "--cancel", "--year", 2020, status=2)

    def test_a_source_with_no_games_does_not_start_on_those_that_wait(self):
        self.archive("save", self.file)
        with closing(sqlite3.connect(self.db, isolation_level=None)) as connection:
            connection.execute("INSERT INTO review_queue (game) VALUES (1), (2)")
        self.file.write_text("A shopping list\n")
        self.assertEqual(self.archive("review", self.file, *SHALLOW, status=1).stdout, "")
        self.assertEqual(self.json("review", "--player", "nobody", *SHALLOW), [])
        self.assertIn("out of the queue: 2", self.archive("review", "--cancel").stderr)
        self.assertEqual(self.json("review", *SHALLOW), [])

    def test_it_says_that_games_from_before_come_first(self):
        self.archive("save", WIPE_OUT)
        with closing(sqlite3.connect(self.db)) as database, database:
            database.execute("INSERT INTO review_queue (game) VALUES (1)")
        self.assertIn("come first: 1.", self.archive("review", "f5d6", *SHALLOW).stderr)
        self.assertNotIn("come first", self.archive("review", "f5f6", *SHALLOW).stderr)

    def test_the_trend_keeps_together_the_games_whose_order_is_unknown(self):
        def trend(*dates):
            games = [pgn("Ann", n, date, OPENINGS[0]) for n, date in enumerate(dates)]
            self.file.write_text("".join(games))
            self.db.unlink(missing_ok=True)
            self.archive("review", self.file, *SHALLOW)
            [report] = self.json("report", "--player", "Ann")
            return [(step["from"], step["to"], step["games"]) for step in report["trend"]]

        self.assertEqual(trend(*[2024] * 6), [])
        self.assertEqual(trend(2023, *[2024] * 5), [("2023", "2023", 1), ("2024", "2024", 5)])
        self.assertEqual(trend(*[2023] * 4, 2024, 2025), [("2023", "2023", 4), ("2024", "2025", 2)])
        self.assertEqual([games for _, _, games in trend(*["2024.03.01"] * 6)], [3, 3])

    def test_undated_runs_are_told_apart_and_a_player_may_have_both_sides(self):
        self.file.write_text(
            "".join(pgn("Ann", "Ann", "?", FULL_GAME[: 2 * moves]) for moves in range(2, 8))
        )
        self.archive("review", self.file, *SHALLOW)
        text = self.archive("report", "--player", "Ann").stdout
        self.assertRegex(text, "undated, games 1 to 3\n.*undated, games 4 to 6")
        for color in ("black", "white"):
            [report] = self.json("report", "--player", "Ann", "--color", color)
            self.assertEqual(report[color]["games"], 6)

    def test_the_guess_at_dealt_moves_can_be_overruled(self):
        looks_dealt = "d3c3f5f4e3f3c4b4d2"
        for flags, moves in (((), 8), (("--dealt", "0"), 0), (("--dealt", "4"), 4)):
            self.db.unlink(missing_ok=True)
            [review] = self.json("review", looks_dealt, *flags, *SHALLOW)
            self.assertEqual(review["dealt"], {"moves": moves, "guessed": not flags})
        self.assertEqual(run("archive", "review", "--dealt", 0, "--db", self.db).returncode, 2)

    def test_the_report_adds_up_the_reviews(self):
        reviews = {each["number"]: each for each in self.json("review", self.file, *SHALLOW)}
        [report] = self.json("report", "--player", "ann")
        sides = {
            n: "black" if each["black"] == "Ann Lee" else "white" for n, each in reviews.items()
        }
        self.assertEqual([game["number"] for game in report["games"]], [3, 4, 5, 6, 2, 1])
        self.assertCountEqual(report["white"]["numbers"], [1, 2])
        self.assertEqual((report["white"]["losses"], report["black"]["games"]), (2, 4))
        for groups in (report["openings"], report["trend"], [report["all"]]):
            self.assertCountEqual([n for group in groups for n in group["numbers"]], reviews)
            for group in groups:
                for phase in ("opening", "midgame", "endgame"):
                    lost = [reviews[n]["loss"][sides[n]][phase] for n in group["numbers"]]
                    self.assertAlmostEqual(group["loss"][phase], statistics.mean(lost), delta=0.06)
        self.assertEqual(
            [(step["from"], step["to"]) for step in report["trend"]],
            [("2019", "2021"), ("2022", "2024-02-01")],
        )
        thrown = [(each["number"], each["ply"], each["phase"]) for each in report["wins"]["thrown"]]
        self.assertIn((1, 54, "endgame"), thrown)
        self.assertLessEqual({number for number, _, _ in thrown}, set(report["white"]["numbers"]))
        text = self.archive("report", "--player", "ann").stdout
        self.assertIn("Game 1, move 54 (endgame): h6 lost 14 discs. Better was f1 (+4).", text)
        [recent] = self.json("report", "--player", "ann", "--since", 22, "--color", "black")
        self.assertEqual(recent["all"]["numbers"], [6])

    def test_a_position_recurs_however_the_games_are_turned(self):
        blunder = "f5d6c3d3c4b3b2"
        games = [blunder, blunder.translate(MIRRORED), "f5d6c3d3c4b3c6", "f5f6e6f4g7"]
        self.file.write_text("".join(pgn("Ann", n, 2024, line) for n, line in enumerate(games)))
        self.archive("review", self.file, *SHALLOW)
        [position] = self.json("report", "--player", "Ann")[0]["positions"]
        visits = [(each["number"], each["ply"], each["move"]) for each in position["visits"]]
        self.assertEqual(visits, [(1, 7, "b2"), (2, 7, "b2"), (3, 7, "c6")])
