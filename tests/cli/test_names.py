"""Names outside ASCII: in arguments, in files and in the path of the data folder."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from engine_session import Session
from support import KAESHI, TIMEOUT, WINE, WIPE_OUT, json_lines, run

NAME = "黒石 Zoë 𠮷"
SMALL = ("--depth", "1", "--threads", "1", "--hash", "1")


class NamesTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / NAME
        self.folder.mkdir()

    def output(self, *args, **options):
        done = run(*args, **options)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def test_a_file_is_read_in_each_wide_encoding_and_named_when_missing(self):
        file = self.folder / f"{NAME}.ggf"
        self.assertIn(f"{NAME}.ggf", run("convert", file, "--to", "ggf").stderr)
        for encoding in ("utf-8", "utf-16", "utf-32"):
            file.write_text(f"(;GM[Othello]PB[{NAME}]B[F5];)\n", encoding=encoding)
            self.assertIn(f"PB[{NAME}]", self.output("convert", file, "--to", "ggf"))

    def test_the_archive_is_kept_in_the_profile(self):
        command = [KAESHI, "archive", "import", WIPE_OUT]
        env = {**os.environ, "KAESHI_HOME": "", "XDG_DATA_HOME": str(self.folder)}
        if WINE:
            # Wine would put its own value over one from Unix.
            program = f"{KAESHI}.exe".replace("/", "\\")
            line = f"set LOCALAPPDATA=%XDG_DATA_HOME%&& {program} archive import {WIPE_OUT}"
            command = ["wine", "cmd", "/c", line]
        subprocess.run(command, env=env, capture_output=True, timeout=TIMEOUT, check=True)
        archive = self.folder / ("Kaeshi" if WINE else "kaeshi") / "archive.db"
        games = self.output("archive", "export", "--to", "transcript", "--db", archive)
        self.assertEqual(games, WIPE_OUT + "\n")

    def test_nboard_learns_into_the_book_that_it_has_open(self):
        book = self.folder / NAME
        self.output("book", "learn", "f5d6", *SMALL, "--book", book)
        session = Session(self, "nboard", "--depth", 1, book=("--book", book))
        session.send("nboard 2")
        for moves in ("B[F5]W[F6]B[E6]", "B[F5]W[F4]B[E3]"):
            before = book.stat().st_size
            session.send(f"set game (;GM[Othello]{moves};)", "learn", "ping 1")
            lines = session.until(lambda line: line == "pong 1")
            self.assertGreater(book.stat().st_size, before, lines)
        self.output("book", "verify", "--book", book)

    def test_an_engine_gets_its_folder_and_its_arguments(self):
        self.output("book", "learn", "f5d6", *SMALL, "--book", self.folder / NAME)
        engine = shlex.join([KAESHI, "nboard", *SMALL, "--book", NAME])
        saved = self.folder / f"{NAME}.ggf"
        folders = ("--dir1", self.folder, "--dir2", self.folder)
        flags = ("--games", 2, "--name1", NAME, "--save", saved, "--json")
        *games, _ = json_lines(self.output("match", engine, engine, *folders, *flags))
        self.assertEqual([game["forfeit"] for game in games], [None, None])
        self.assertIn(f"PB[{NAME}]", saved.read_text(encoding="utf-8"))

    @unittest.skipUnless(WINE, "elsewhere the shell does this")
    def test_wildcards_are_expanded(self):
        for name, moves in (("a.txt", "f5d6"), ("b.txt", "f5f6")):
            (self.folder / name).write_text(moves)
        # Wine quotes an argument that has a space, which keeps it whole.
        folder = self.folder.rename(self.folder.with_name("黒石"))
        games = self.output("convert", folder / "*.txt", "--to", "transcript")
        self.assertEqual(games, "f5d6\nf5f6\n")
