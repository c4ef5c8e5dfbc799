"""The Python program of each release in tests/releases, run among that release's files."""

import contextlib
import io
import lzma
import runpy
import shutil
import tempfile
import unittest
from pathlib import Path

PROGRAMS = sorted((Path(__file__).resolve().parents[1] / "releases").glob("*/program.py"))


class ReleasesTest(unittest.TestCase):
    def test_old_programs_run(self):
        self.assertTrue(PROGRAMS)
        for program in PROGRAMS:
            with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
                shutil.copytree(program.with_name("files"), ".", dirs_exist_ok=True)
                Path("weights.bin").write_bytes(
                    lzma.decompress(Path("weights.bin.xz").read_bytes())
                )
                with contextlib.redirect_stdout(io.StringIO()) as output:
                    runpy.run_path(str(program))
            self.assertEqual(output.getvalue(), "ok\n")
