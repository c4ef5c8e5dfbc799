"""The installed copy, used as another project would use it."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import KAESHI, ROOT, SEVEN_EMPTIES, TIMEOUT, unless_sanitized

EXAMPLE = ROOT / "tests" / "api" / "example.c"
EXPECTED = "8200 leaves, row 4 is 135\n"
EXAMPLES = ROOT / "examples"
STRICT = ["-pedantic", "-Wall", "-Wextra", "-Werror"]


def output(*command, **env):
    done = subprocess.run(
        command, capture_output=True, text=True, env={**os.environ, **env}, timeout=TIMEOUT
    )
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


@unless_sanitized("it tests the libraries, not the program")
class InstallTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.prefix = cls.folder / "prefix"
        output("cmake", "--install", Path(KAESHI).parent, "--prefix", cls.prefix)

    def test_the_program_runs(self):
        self.assertIn('"leaves":12', output(self.prefix / "bin" / "kaeshi", "perft", "2", "--json"))

    def pkg_config(self, *more):
        folder = str(next(self.prefix.rglob("kaeshi.pc")).parent)
        command = ["pkg-config", *more, "--cflags", "--libs", "kaeshi"]
        return shlex.split(output(*command, PKG_CONFIG_PATH=folder))

    def example(self, compiler, name, flags):
        program = self.folder / f"{name}.out"
        output(*compiler, *STRICT, EXAMPLES / name, "-o", program, *flags)
        return program

    def test_the_c_example_links_statically(self):
        flags = ["-static", *self.pkg_config("--static")]
        program = self.example(["cc", "-std=c99"], "solve.c", flags)
        self.assertEqual(output(program, SEVEN_EMPTIES), "f1 +4\n")
        with self.assertRaisesRegex(AssertionError, r"move 2 \(f5\) is illegal"):
            output(program, "f5f5")

    def test_the_cpp_example_scores_every_move(self):
        program = self.example(["c++", "-std=c++17"], "solve.cpp", self.pkg_config())
        self.assertEqual(
            [" ".join(line.split()[:2]) for line in output(program, SEVEN_EMPTIES).splitlines()],
            ["+4 f1", "-2 a7", "-8 h7", "-10 h6", "-12 a5", "-18 a6"],
        )

    def test_the_classic_player_beats_a_greedy_one(self):
        program = self.example(["cc", "-std=c99", "-O1"], "classic_player.c", self.pkg_config())
        games = re.findall(r"(\w+)\nalpha-beta (\d+), greedy (\d+)\n", output(program))
        self.assertEqual(len(games), 2)
        for (moves, own, other), disc in zip(games, "XO", strict=True):
            self.assertGreater(int(own), int(other))
            board = output(KAESHI, "convert", moves, "--to", "board")
            self.assertEqual(board[:64].count(disc), int(own))

    def test_c99_and_cpp_programs_build_with_pkg_config(self):
        flags = self.pkg_config()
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
            f'add_executable(solve "{EXAMPLES / "solve.c"}")\n'
            "target_link_libraries(solve kaeshi::static)\n"
        )
        build = self.folder / "build"
        output(
            "cmake", "-GNinja", "-S", self.folder, "-B", build, CMAKE_PREFIX_PATH=str(self.prefix)
        )
        output("cmake", "--build", build)
        self.assertEqual(output(build / "example"), EXPECTED)
        self.assertEqual(output(build / "solve", SEVEN_EMPTIES), "f1 +4\n")

    def test_the_library_exports_only_its_interface(self):
        listing = output("nm", "-D", "--defined-only", next(self.prefix.rglob("libkaeshi.so")))
        headers = "".join(path.read_text() for path in self.prefix.rglob("kaeshi/*.h"))
        self.assertCountEqual(
            [line.split()[-1] for line in listing.splitlines()],
            re.findall(r"^\w.* ((?:Board|kaeshi)_\w+)\(", headers, re.MULTILINE),
        )
