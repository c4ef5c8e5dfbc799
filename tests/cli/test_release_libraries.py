"""Programs written against each release in tests/releases, built against today's libraries."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

from recorded import releases_with, set_out
from support import KAESHI, ROOT, TIMEOUT, unless_sanitized

BUILD = Path(KAESHI).parent


@unless_sanitized("it tests the libraries, not the program")
class ReleaseLibrariesTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.prefix = os.environ.get("KAESHI_PREFIX")
        if not cls.prefix:
            cls.prefix = cls.enterClassContext(tempfile.TemporaryDirectory())
            install = ["cmake", "--install", BUILD, "--prefix", cls.prefix]
            subprocess.run(install, check=True, stdout=subprocess.DEVNULL)

    def releases(self, pattern):
        for release in releases_with(pattern):
            self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
            set_out(release, self.folder, ["weights.bin"])
            yield release

    def output(self, *command, **env):
        done = subprocess.run(
            command,
            cwd=self.folder,
            env=os.environ | env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=TIMEOUT,
        )
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}")
        return done.stdout

    def build_and_run(self, sources, *compiler, linking=()):
        folder = str(next(Path(self.prefix).rglob("pkgconfig")))
        query = ["pkg-config", *linking, "--cflags", "--libs", "kaeshi"]
        flags = shlex.split(self.output(*query, PKG_CONFIG_PATH=folder))
        sources = sorted(sources)
        self.assertTrue(sources)
        for source in sources:
            self.output(*compiler, "-pedantic-errors", source, *flags, "-o", "program")
            self.assertEqual(self.output("./program"), "ok\n", source)

    def test_c_programs_compile_and_link_statically(self):
        for release in self.releases("*.c"):
            self.build_and_run(
                release.glob("*.c"), "cc", "-std=c99", "-static", linking=["--static"]
            )

    def test_c_programs_compiled_with_the_old_headers_run(self):
        for release in self.releases("*.c"):
            self.assertTrue((release / "include").is_dir(), release)
            self.build_and_run(release.glob("*.c"), "cc", "-std=c99", "-I", release / "include")
            self.assertIn("[libkaeshi.so.0]", self.output("readelf", "-d", "program"))

    def test_cpp_programs_compile(self):
        for release in self.releases("*.cpp"):
            self.build_and_run(release.glob("*.cpp"), "c++", "-std=c++17")

    def test_a_project_finds_the_cmake_package(self):
        for release in self.releases("CMakeLists.txt"):
            self.output("cmake", "-GNinja", "-S", release, "-B", "b", CMAKE_PREFIX_PATH=self.prefix)
            self.output("cmake", "--build", "b")
            self.assertEqual(self.output("b/shared") + self.output("b/static"), "ok\nok\n")

    def test_a_project_that_holds_the_source_has_its_options_and_needs_no_more(self):
        def hiding(*packages):
            return [f"-DCMAKE_DISABLE_FIND_PACKAGE_{package}=ON" for package in packages]

        source = f"-DKAESHI_SOURCE={os.environ.get('KAESHI_SOURCE', ROOT)}"
        for release in self.releases("CMakeLists.txt"):
            configure = ["cmake", "-GNinja", "-S", release, source, *hiding("Boost", "SQLite3")]
            self.output(*configure, "-Blibrary", *hiding("CLI11", "fmt", "nlohmann_json"))
            self.output(*configure, "-Bengine", "-DKAESHI_BUILD_APP=ON", "-DKAESHI_ENGINE_ONLY=ON")
