"""The installed copy, used as another project would use it."""

import os
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import KAESHI, ROOT, TIMEOUT

EXAMPLE = ROOT / "tests" / "api" / "example.c"
EXPECTED = "8200 leaves, row 4 is 135\n"
STRICT = ["-pedantic", "-Wall", "-Wextra", "-Werror"]


def output(*command, **env):
    done = subprocess.run(
        command, capture_output=True, text=True, env={**os.environ, **env}, timeout=TIMEOUT
    )
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class InstallTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.prefix = cls.folder / "prefix"
        output("cmake", "--install", Path(KAESHI).parent, "--prefix", cls.prefix)

    def test_the_program_runs(self):
        self.assertIn('"leaves":12', output(self.prefix / "bin" / "kaeshi", "perft", "2", "--json"))

    def test_c99_and_cpp_programs_build_with_pkg_config(self):
        folder = next(self.prefix.rglob("kaeshi.pc")).parent
        flags = shlex.split(
            output("pkg-config", "--cflags", "--libs", "kaeshi", PKG_CONFIG_PATH=str(folder))
        )
        program = self.folder / "example"
        for compiler in (["cc", "-std=c99"], ["c++", "-std=c++11", "-x", "c++"]):
            output(*compiler, *STRICT, EXAMPLE, "-o", program, *flags)
            self.assertEqual(output(program), EXPECTED)
            self.assertEqual(output(program, KAESHI_CPU="portable"), EXPECTED)

    def test_a_c_project_finds_the_cmake_package(self):
        (self.folder / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.16)\n"
            "project(example C)\n"
            "find_package(kaeshi 0.1 REQUIRED)\n"
            f'add_executable(example "{EXAMPLE}")\n'
            "target_link_libraries(example kaeshi::kaeshi)\n"
        )
        build = self.folder / "build"
        output(
            "cmake", "-GNinja", "-S", self.folder, "-B", build, CMAKE_PREFIX_PATH=str(self.prefix)
        )
        output("cmake", "--build", build)
        self.assertEqual(output(build / "example"), EXPECTED)

    def test_the_library_exports_only_its_interface(self):
        listing = output("nm", "-D", "--defined-only", next(self.prefix.rglob("libkaeshi.so")))
        names = [line.split()[-1] for line in listing.splitlines()]
        self.assertEqual([name for name in names if not name.startswith("Board_")], [])
        self.assertEqual(len(names), 21)
