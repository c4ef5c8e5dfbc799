"""An archive of version 1, as release 1's app and commands left it, is upgraded whole."""

import json
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import unittest
from contextlib import closing
from pathlib import Path

from support import KAESHI, ROOT, TIMEOUT, WIPE_OUT, json_lines

RELEASE_1 = ROOT / "tests" / "archive" / "release1.db"
# Its third game is WIPE_OUT, and its fourth opens with e6 too.
WITH_OTHER_OPENINGS = ROOT / "tests" / "releases" / "1" / "files" / "archive.db"
VERSION = 5
SAVED_GAMES = 10
NOBODY = 65534
# By number. The user chose neither side in 6, and Ann's in 7.
SIDES = {
    1: "black",  # You - Kaeshi 3
    2: "white",  # Kaeshi level 10 - Player
    3: "black",  # あなた - Kaeshi（Ann役）  # noqa: RUF003
    4: "white",  # Kaeshi as Ann - You
    5: None,  # Kaeshi 2 - Kaeshi 5
    6: None,  # You - Kaeshi 7
    7: "black",  # Ann - Bob
    8: "white",  # Cy - Ann
    9: None,
}


def sql(path, statement):
    with closing(sqlite3.connect(path, timeout=TIMEOUT, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


class UpgradeTest(unittest.TestCase):
    def setUp(self):
        self.user = None
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.db = self.folder / "archive.db"
        self.old = self.folder / "old" / "archive.db"
        self.old.parent.mkdir()
        for copy in (self.db, self.old):
            shutil.copyfile(RELEASE_1, copy)

    def start(self, *args, **options):
        # By a relative path, as another user may not enter the folders above it.
        program = Path(KAESHI)
        return subprocess.Popen(
            [f"./{program.name}", *map(str, args), "--db", self.db],
            cwd=program.parent,
            user=self.user,
            encoding="utf-8",
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            **options,
        )

    def kaeshi(self, *args, status=0, **options):
        with self.start(*args, **options) as child:
            output, errors = child.communicate(timeout=TIMEOUT)
        self.assertEqual(child.returncode, status, errors)
        return subprocess.CompletedProcess(args, status, output, errors)

    def json(self, *args):
        return json_lines(self.kaeshi(*args, "--json").stdout)

    def version(self):
        return sql(self.db, "PRAGMA user_version")[0][0]

    def expect_whole(self):
        self.assertEqual({g["id"]: g["side"] for g in self.json("practice", "games")}, SIDES)
        self.assertEqual(len(self.json("archive", "list")), SAVED_GAMES)
        self.assertEqual(self.json("archive", "moves", "f5")[0]["games"], 2)
        [status] = self.json("practice", "status")
        positions = {name: deck["positions"] for name, deck in status["decks"].items()}
        self.assertEqual(positions, {"endgames": 1, "mistakes": 3, "repertoire": 2, "themed": 0})

    def expect_as_it_was(self):
        self.assertEqual(self.version(), 1)  # This plays back a journal that was left.
        self.assertEqual(self.db.read_bytes(), RELEASE_1.read_bytes())

    def test_a_game_against_kaeshi_is_not_saved_twice(self):
        [(title, record)] = sql(self.old, "SELECT title, record FROM saved_games WHERE id = 3")
        sql(self.db, "UPDATE saved_games SET review = NULL")
        self.kaeshi("archive", "save", record, "--title", title)
        self.assertEqual(len(self.json("archive", "list")), SAVED_GAMES)

    def test_everything_is_kept(self):
        self.expect_whole()
        self.assertEqual(self.version(), VERSION)
        self.assertEqual(sorted(os.listdir(self.folder)), ["archive.db", "old"])
        for (table,) in sql(self.old, "SELECT name FROM sqlite_master WHERE type = 'table'"):
            columns = "id, title, saved_at" if table == "saved_games" else "*"
            query = f"SELECT {columns} FROM {table} ORDER BY 1"
            self.assertTrue(sql(self.old, query), table)
            kept = [row for row in sql(self.db, query) if row[0] != "imports"]  # a new counter
            self.assertEqual(kept, sql(self.old, query), table)

    def test_its_games_with_dealt_moves_are_found(self):
        sql(self.db, "INSERT INTO names VALUES (99, 1, 'XOT', 1)")
        sql(self.db, "UPDATE games SET event = 99 WHERE id = 1")
        [start] = self.json("archive", "moves", "f5")
        self.assertEqual((start["games"], start["dealt"]), (1, 1))
        self.assertEqual(len(self.json("archive", "search", "--leave-out", "dealt-games")), 1)

    def test_the_chosen_name_becomes_a_setting(self):
        self.assertEqual(self.json("practice", "me"), [{"name": "Ann"}])
        self.kaeshi("archive", "delete", 7)
        self.assertIn((8, "white"), [(g["id"], g["side"]) for g in self.json("practice", "games")])

    def test_what_it_held_goes_to_the_bin_and_comes_back(self):
        [earlier] = self.json("archive", "imports")
        games = self.json("archive", "search")
        self.assertEqual((earlier["files"], earlier["games"]), (0, len(games)))
        self.kaeshi("archive", "unimport", earlier["number"])
        for number in SIDES:
            self.kaeshi("archive", "delete", number)
        for line in self.json("practice", "lines"):
            self.kaeshi("practice", "remove", line["id"])
        self.assertEqual(self.json("archive", "search") + self.json("practice", "games"), [])
        for entry in self.json("archive", "bin"):
            self.kaeshi("archive", "restore", entry["number"])
        self.expect_whole()
        self.assertEqual(self.json("archive", "search"), games)

    def test_its_games_are_known_when_mirrored_and_a_damaged_one_is_still_found_out(self):
        shutil.copyfile(WITH_OTHER_OPENINGS, self.db)
        sql(self.db, "UPDATE games SET moves = substr(moves, 1, 3) WHERE id = 4")
        mirrored = WIPE_OUT.translate(str.maketrans("abcdefgh12345678", "hgfedcba87654321"))
        [counts] = self.json("archive", "import", mirrored, WIPE_OUT)
        self.assertEqual((counts["added"], counts["duplicates"]), (0, 2))
        [game] = self.json("archive", "search", "--year", 2021)
        self.assertEqual(game["transcript"], WIPE_OUT)
        refusal = self.kaeshi("archive", "search", "--year", 2022, status=1).stderr
        self.assertIn("its moves have changed", refusal)

    def test_its_games_gain_their_years(self):
        shutil.copyfile(WITH_OTHER_OPENINGS, self.db)
        dates = {2: "01/02/2019", 3: "31.01.2019", 4: "31 Jan 2019"}
        for number, date in dates.items():
            sql(self.db, f"UPDATE games SET year = 0, date = '{date}' WHERE id = {number}")
        found = self.json("archive", "search", "--year", 2019)
        self.assertEqual({game["number"]: game["date"] for game in found}, dates)
        [counts] = self.json("archive", "import", f'[Date "2019.01.31"]\n\n{WIPE_OUT}')
        self.assertEqual((counts["added"], counts["duplicates"]), (0, 1))

    def test_a_seat_is_all_that_a_game_gains(self):
        seats = {}
        for number, record in sql(self.old, "SELECT id, record FROM saved_games"):
            game = json.loads(self.kaeshi("archive", "open", number).stdout)
            seats[number] = game.pop("seat", None), game.pop("level", None)
            self.assertEqual(game, json.loads(record))
        expected = {1: ("black", 3), 2: ("white", 10), 3: ("black", None), 4: ("white", None)}
        expected[6] = ("black", 7)
        self.assertEqual({n: seat for n, seat in seats.items() if any(seat)}, expected)

    def test_a_review_keeps_all_that_was_found(self):
        self.kaeshi("archive", "open", 9, "--review")
        query = "SELECT review FROM saved_games WHERE review IS NOT NULL ORDER BY id"
        facts = ("move", "score", "best_score", "best_line", "exact", "book")
        for (old,), (new,) in zip(sql(self.old, query), sql(self.db, query), strict=True):
            before, after = json.loads(old), json.loads(new)
            self.assertEqual((after["format"], after["engine"]), (1, ""))
            self.assertEqual(
                (after["graph"], after["seconds"]), (before["graph"], before["seconds"])
            )
            for was, now in zip(before["moves"], after["moves"], strict=True):
                self.assertEqual([now[key] for key in facts], [was[key] for key in facts])

    def test_a_name_gives_no_seat_afterwards(self):
        self.json("archive", "list")
        [saved] = self.json("archive", "save", "(;GM[2]PB[You]PW[Kaeshi 3];B[f5])")
        self.assertNotIn("seat", json.loads(self.kaeshi("archive", "open", saved["number"]).stdout))

    def test_a_game_saved_before_is_still_found(self):
        record = sql(self.old, "SELECT record FROM saved_games WHERE id = 10")[0][0]
        [saved] = self.json("archive", "save", record, "--title", "No review")
        self.assertEqual(saved["number"], 10)

    def test_an_unreadable_game_does_not_bar_the_others(self):
        sql(self.db, "UPDATE saved_games SET record = '{\"form' WHERE id = 1")
        sql(self.db, "UPDATE saved_games SET review = '[]' WHERE id = 2")
        query = "SELECT record, review FROM saved_games WHERE id <= 2"
        before = sql(self.db, query)
        self.kaeshi("archive", "open", 9, "--review")
        self.assertIn("saved game 1", self.kaeshi("archive", "open", 1, status=1).stderr)
        self.assertEqual((self.version(), sql(self.db, query)), (VERSION, before))

    def test_a_failure_or_a_death_at_any_point_changes_nothing(self):
        for limit in range(1, self.db.stat().st_size + 8192, 8192):
            for on_limit, status in [(signal.SIG_IGN, 1), (signal.SIG_DFL, -signal.SIGXFSZ)]:

                def shrink_disk(on_limit=on_limit, limit=limit):
                    signal.signal(signal.SIGXFSZ, on_limit)
                    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

                self.kaeshi("archive", "save", "f5", status=status, preexec_fn=shrink_disk)
                self.expect_as_it_was()
        self.expect_whole()

    def test_programs_that_open_it_at_once_all_succeed(self):
        commands = [("archive", "list"), ("archive", "import", "f5d6"), ("practice", "games")] * 2
        with closing(sqlite3.connect(self.db, isolation_level=None)) as holder:
            holder.execute("BEGIN IMMEDIATE")
            children = [self.start(*command) for command in commands]
            # They can all read the old version, and none can upgrade it yet.
            with self.assertRaises(subprocess.TimeoutExpired):
                children[-1].wait(0.3)
        for child in children:
            self.assertEqual((child.communicate(timeout=TIMEOUT)[1], child.returncode), ("", 0))
        self.assertEqual(self.version(), VERSION)
        self.assertEqual(len(self.json("archive", "list")), SAVED_GAMES)

    def expect_read_and_left_alone(self):
        self.expect_whole()
        self.assertIn("read-only", self.kaeshi("archive", "save", "f5", status=1).stderr)
        self.expect_as_it_was()

    def test_a_read_only_archive_can_be_read(self):
        self.db.chmod(0o444)
        self.expect_read_and_left_alone()

    def test_an_archive_in_a_read_only_folder_can_be_read(self):
        if os.geteuid() == 0:  # No mode stops root.
            self.user = NOBODY
        self.db.chmod(0o666)
        self.folder.chmod(0o555)
        self.addCleanup(self.folder.chmod, 0o700)
        self.expect_read_and_left_alone()

    def test_an_archive_in_wal_mode_opens(self):
        # While another tool has it open, new pages stay in the second file.
        with closing(sqlite3.connect(self.db, isolation_level=None)) as tool:
            tool.execute("PRAGMA journal_mode = WAL")
            tool.execute("CREATE TABLE notes AS SELECT zeroblob(100000)")
            self.expect_whole()
            self.json("archive", "import", "f5f4")
        self.assertEqual(self.json("archive", "moves", "f5")[0]["games"], 3)


if __name__ == "__main__":
    unittest.main()
