"""kaeshi archive, on archives in a temporary folder."""

import os
import resource
import signal
import sqlite3
import struct
import subprocess
import tempfile
import time
import unittest
from contextlib import closing
from pathlib import Path

from support import FULL_GAME, KAESHI, SHARED_DATA, TIMEOUT, WINE, WIPE_OUT, json_lines, run

BATCH = 4096


def wthor_file(year, games):
    """`games` are (tournament, black, white, transcript)."""
    data = struct.pack("<4BIHH4B", 20, 25, 1, 1, len(games), 0, year, 8, 0, 24, 0)
    for tournament, black, white, moves in games:
        codes = bytes(10 * int(moves[i + 1]) + ord(moves[i]) - 96 for i in range(0, len(moves), 2))
        data += struct.pack("<3H2B60s", tournament, black, white, 36, 32, codes)
    return data


def wthor_names(width, names):
    header = struct.pack("<4BIHH4B", 20, 25, 1, 1, 0, len(names), 0, 0, 0, 0, 0)
    return header + b"".join(name.encode("latin-1").ljust(width, b"\0") for name in names)


def boards(first, count):
    """So many different positions, each with 20 discs."""
    rows = (f"X{n:015b}".translate(str.maketrans("01", "XO")) for n in range(first, first + count))
    return "".join(f"{row}{'-' * 11}OX------XO{'-' * 27} X\n" for row in rows)


class ArchiveCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.db = self.folder / "archive.db"

    def archive(self, *args, stdin="", status=0):
        done = run("archive", *args, "--db", self.db, stdin=stdin)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def json(self, *args, **options):
        return json_lines(self.archive(*args, "--json", **options).stdout)

    def counts(self, *inputs, **options):
        [line] = self.json("import", *inputs, **options)
        return line["added"], line["duplicates"], line["rejected"]

    def moves(self, *args):
        [line] = self.json("moves", *args)
        return line["games"], {move["move"]: move["games"] for move in line["moves"]}

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def start_import(self, source, **options):
        command = [KAESHI, "archive", "import", source, "--db", self.db, "--json"]
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        return subprocess.Popen(command, text=True, **pipes, **options)

    def sql(self, statement):
        with closing(sqlite3.connect(self.db, timeout=TIMEOUT)) as connection:
            return connection.execute(statement).fetchall()

    def expect_consistent(self, games):
        self.assertEqual(self.moves(boards(games - 1, 1))[0], 1)
        self.assertEqual(self.moves(boards(games, 1))[0], 0)
        self.assertEqual(self.sql("SELECT count(*) FROM games"), [(games,)])
        self.assertEqual(self.sql("PRAGMA integrity_check"), [("ok",)])


class ArchiveTest(ArchiveCase):
    def write_wthor(self):
        self.write("w/WTHOR.JOU", wthor_names(20, ["???", "Ann", "Zoë"]))
        self.write("w/WTHOR.TRN", wthor_names(26, ["", "Café Open"]))
        self.write("w/a.wtb", wthor_file(2020, [(1, 1, 2, FULL_GAME), (1, 2, 1, "f5f6")]))
        self.write("w/b.wtb", wthor_file(2021, [(0, 2, 0, "f5d6c3")]))
        return self.folder / "w"

    def test_a_folder_or_all_its_files_are_imported_once_with_their_names(self):
        folder = self.write_wthor()
        self.assertEqual(self.counts(folder), (3, 0, 0))
        self.assertEqual(self.counts(*folder.iterdir()), (0, 3, 0))
        self.assertEqual(self.moves("d3"), (3, {"c5": 2, "c3": 1}))
        self.assertEqual(self.moves("f5", "--player", "Ann"), (2, {"d6": 1, "f6": 1}))
        [game] = self.json("search", "--player", "Zoë", "--color", "white", "--year", 2020)
        self.assertEqual((game["event"], game["transcript"]), ("Café Open", FULL_GAME))

    def test_what_is_found_is_exported_and_is_then_a_duplicate(self):
        self.counts(self.write_wthor())
        self.assertEqual(self.archive("export", "c4c3", "--to", "transcript").stdout, "f5f6\n")
        for form in ["ggf", "sgf", "pgn", "json"]:
            exported = self.archive("export", "--tournament", "open", "--to", form).stdout
            self.assertEqual(self.counts("-", stdin=exported), (0, 2, 0), form)

    def test_its_own_wthor_export_is_a_duplicate_beside_the_name_files(self):
        folder = self.write_wthor()
        self.write("w/WTHOR.TRN", wthor_names(26, ["Various games", "Café Open"]))
        self.write("w/c.wtb", wthor_file(2022, [(0, 0, 0, "f5f4"), (1, 1, 2, "f5f4e3")]))
        self.counts(folder)
        before = self.json("search")
        self.assertEqual(len(self.json("search", "--tournament", "Various games")), 2)
        for years, games in [([], 5), (["--year", "2020"], 2)]:
            export = [KAESHI, "archive", "export", "--to", "wthor", "--db", self.db, *years]
            done = subprocess.run(export, capture_output=True, check=True, timeout=TIMEOUT)
            self.assertEqual(self.counts(self.write("w/export.wtb", done.stdout)), (0, games, 0))
        self.assertEqual(self.json("search"), before)

    def test_faulty_name_files_are_named(self):
        folder = self.write_wthor()
        self.assertEqual(self.archive("import", folder).stderr, "")
        for content, cause in [
            (wthor_names(20, ["???", "Ann"]), "WTHOR.JOU is older than the games, so 2 of them"),
            (wthor_names(20, ["???", "Ann", "Zoë"])[:-5], "it holds 2 names"),
            ("<html>404</html>" * 9, "not WTHOR's list of players"),
        ]:
            self.write("w/WTHOR.JOU", content)
            self.assertIn(cause, self.archive("import", folder / "a.wtb").stderr)
        (folder / "WTHOR.JOU").unlink()
        self.assertIn("there is no WTHOR.JOU", self.archive("import", folder).stderr)

    def test_a_shorter_name_file_is_warned_of_though_its_games_have_their_names(self):
        folder = self.write_wthor()
        self.write("w/WTHOR.JOU", wthor_names(20, ["???", "Ann", "Zoë", "Cy"]))
        self.counts(folder)
        warning = self.archive("import", self.write_wthor()).stderr
        self.assertIn("WTHOR.JOU: it may be outdated: it has 3 names", warning)

    def test_a_search_says_how_it_was_understood(self):
        self.counts(self.write_wthor())
        done = self.archive("search", "--player", "ZO", "--year", 21, "--json")
        self.assertEqual([game["transcript"] for game in json_lines(done.stdout)], ["f5d6c3"])
        self.assertIn("'ZO' stands for Zoë", done.stderr)
        self.assertIn("21 is taken for 2021", done.stderr)

    def test_an_import_and_a_game_go_to_the_bin_and_are_restored_or_erased(self):
        self.counts(self.write_wthor())
        self.counts("f5f4")
        self.json("save", "f5", "--title", "Club\x1b night")
        self.assertIn("a.wtb and 1 more: 3 games", self.archive("imports").stdout)
        self.assertIn("archive restore 1", self.archive("unimport", 1).stderr)
        self.assertEqual(self.moves("f5"), (1, {"f4": 1}))
        self.archive("delete", 1)
        self.assertRegex(
            self.archive("bin").stdout, r"2 .* game +Club  night\n +1 .* import +a.wtb"
        )
        self.archive("restore", 1)
        self.assertIn("the bin has no item 1", self.archive("restore", 1, status=1).stderr)
        self.assertEqual(self.moves("f5", "--player", "Ann"), (2, {"d6": 1, "f6": 1}))
        self.archive("empty-bin")
        self.assertEqual(self.json("bin") + self.sql("SELECT * FROM saved_games"), [])

    def test_bad_records_are_counted_and_the_good_ones_kept(self):
        games = self.write("games.txt", f"f5d6\nf5a1\n{WIPE_OUT}\n")
        done = self.archive("import", games, self.folder / "missing.sgf", "--json", status=1)
        self.assertEqual(json_lines(done.stdout), [{"added": 2, "duplicates": 0, "rejected": 2}])
        self.assertIn("games.txt: line 2, game 2", done.stderr)
        self.assertIn("missing.sgf: no such file", done.stderr)

    def test_names_cannot_reach_the_terminal_or_the_sql(self):
        name = "\x1b[2J'); DROP TABLE games; --"
        self.counts("-", stdin=f"(;GM[2]PB[{name}];B[f5])")
        self.assertNotIn("\x1b", self.archive("search").stdout)
        self.assertEqual(self.moves("f5", "--player", name)[0], 1)
        self.assertIn("is not in the archive", self.archive("search", "--player", "%").stderr)

    def test_own_games_are_saved_listed_reopened_and_deleted(self):
        sgf = "(;GM[2]PB[山田, Zoë];B[f5]C[a comment](;W[d6])(;W[f6]))"
        [saved] = self.json("save", sgf, "--title", "Club night")
        self.assertEqual(self.json("list"), [saved])
        self.assertEqual((saved["title"], saved["black"]), ("Club night", "山田, Zoë"))
        expected = run("convert", sgf, "--to", "sgf").stdout
        self.assertEqual(self.archive("open", saved["number"], "--to", "sgf").stdout, expected)
        self.archive("delete", saved["number"])
        self.assertEqual(self.json("list"), [])
        self.assertIn("no saved game", self.archive("open", saved["number"], status=1).stderr)

    def test_a_long_file_is_saved_in_order_and_each_game_once(self):
        games = self.write("games.txt", boards(0, 300) + "f5a1\n" + boards(0, 310))
        numbers = [saved["number"] for saved in self.json("save", games, status=1)]
        self.assertEqual(numbers, [*range(1, 301), *range(1, 311)])

    def test_the_archive_is_one_file_in_the_data_folder(self):
        places = {
            "own": {"KAESHI_HOME": str(self.folder / "own")},
            "xdg/kaeshi": {"KAESHI_HOME": "", "XDG_DATA_HOME": str(self.folder / "xdg")},
            ".local/share/kaeshi": {"KAESHI_HOME": "", "XDG_DATA_HOME": ""},
        }
        for place, env in places.items():
            run("archive", "import", "f5", env={"HOME": str(self.folder), **env})
            self.assertEqual(os.listdir(self.folder / place), ["archive.db"])

    def test_reading_creates_nothing(self):
        self.assertEqual(self.moves("f5"), (0, {}))
        self.assertFalse(self.db.exists())

    @unittest.skipUnless(SHARED_DATA.is_dir(), "../shared/data is absent")
    def test_a_year_of_wthor(self):
        self.assertEqual(self.counts(SHARED_DATA / "wthor" / "WTH_1980.wtb"), (160, 0, 0))
        games, moves = self.moves("e6")
        self.assertEqual((games, sum(moves.values())), (160, 160))


class ArchiveSafetyTest(ArchiveCase):
    def expect_refused(self, cause):
        before = self.db.read_bytes()
        for command in [["import", "f5f4"], ["moves", "f5"], ["save", "f5"], ["list"]]:
            done = self.archive(*command, status=1)
            self.assertIn(f"{self.db.name if WINE else self.db}: ", done.stderr)
            self.assertIn(cause, done.stderr)
        self.assertEqual(self.db.read_bytes(), before)
        self.assertEqual(os.listdir(self.folder), ["archive.db"])

    def test_a_newer_version_is_refused(self):
        self.counts("f5d6")
        self.sql("PRAGMA user_version = 99")
        self.expect_refused("version 99")

    def test_other_files_are_refused(self):
        self.sql("CREATE TABLE recipes (name)")
        self.expect_refused("not a Kaeshi archive")
        for content in ["x", "f5d6\n", "f5d6\n" * 1000]:
            self.db.write_text(content)
            self.expect_refused("not a Kaeshi archive")

    def test_damage_is_refused(self):
        self.counts("f5d6")
        good = self.db.read_bytes()
        for bad in [good[:5000], good[:-10], good[:4096] + b"\xff" * 4096 + good[8192:]]:
            self.db.write_bytes(bad)
            self.expect_refused("damaged")

    def test_a_kill_loses_only_the_last_batch(self):
        self.counts("-", stdin=boards(0, 1))
        with self.start_import("-") as child:
            child.stdin.write(boards(1, BATCH + 100))
            child.stdin.flush()
            deadline = time.monotonic() + TIMEOUT
            while self.moves(boards(1, 1))[0] == 0 and time.monotonic() < deadline:
                time.sleep(0.05)
            child.kill()
        self.expect_consistent(BATCH + 1)
        self.assertEqual(self.counts("-", stdin=boards(BATCH, 3)), (2, 1, 0))

    def test_a_full_disk_or_a_death_in_mid_write_is_rolled_back(self):
        self.counts("-", stdin=boards(0, 10))
        limit = self.db.stat().st_size + 20_000
        for on_limit, status in [(signal.SIG_IGN, 1), (signal.SIG_DFL, -signal.SIGXFSZ)]:

            def shrink_disk(on_limit=on_limit):
                signal.signal(signal.SIGXFSZ, on_limit)
                resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

            with self.start_import("-", preexec_fn=shrink_disk) as child:
                _, errors = child.communicate(boards(10, 500), timeout=TIMEOUT)
            self.assertEqual(child.returncode, status, errors)
            self.expect_consistent(10)

    def test_processes_share_a_new_archive(self):
        files = [self.write(f"{n}.txt", boards(1000 * n, 2000)) for n in range(3)]
        children = [self.start_import(file) for file in files]
        self.json("save", "f5")
        outputs = [child.communicate(timeout=TIMEOUT) for child in children]
        self.assertEqual([errors for _, errors in outputs], ["", "", ""])
        self.assertEqual(sum(json_lines(out)[0]["added"] for out, _ in outputs), 4000)
        self.assertEqual(len(self.json("list")), 1)
        self.assertEqual(self.sql("SELECT count(*) FROM games"), [(4000,)])
        found = self.json("moves", "-", stdin=boards(3990, 10) + boards(1500, 10))
        self.assertEqual([line["games"] for line in found], [1] * 20)


if __name__ == "__main__":
    unittest.main()
