"""scripts/layers.py finds each kind of fault, in a small tree of sources."""

import runpy
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "layers.py"
faults = runpy.run_path(str(SCRIPT))["faults"]
SOUND = {
    "base/CMakeLists.txt": "kaeshi_add_layer(base)",
    "core/CMakeLists.txt": "kaeshi_add_layer(core kaeshi_base)",
    "core/a.hpp": '#include <immintrin.h>\n#include <thread>\n#include "base/a.hpp"  // <cstdio>',
    "game/CMakeLists.txt": "kaeshi_add_layer(game kaeshi_core)",
    "game/a.cpp": '#include "base/a.hpp"\nthrow Error(codes::kA, "a" + b); throw Error(message);',
    "archive/CMakeLists.txt": "kaeshi_add_layer(archive kaeshi_game)",
    "app/CMakeLists.txt": "kaeshi_add_layer(app kaeshi_archive)",
}
FAULTS = [
    ("core/b.cpp", '\n#include "game/a.hpp"', "b.cpp:2: core may not include game"),
    ("core/b.cpp", '#include "../game/a.hpp"', "core may not include .."),
    ("core/b.cpp", '#include "system/a.hpp"', "core may not include system"),
    ("core/deep/b.cpp", "#include <unistd.h>", "no operating-system call"),
    ("core/b.cpp", "#include <sys/mman.h>", "no operating-system call"),
    ("core/b.cpp", "#include <fstream>", "no operating-system call"),
    ("core/b.cpp", "std::filesystem::path path;", "no operating-system call"),
    ("app/b.cpp", "std::jthread worker;", "handed its executor"),
    ("app/b.cpp", "#include <boost/beast.hpp>", "nothing of HTTP"),
    ("archive/b.cpp", '#include "search/engine.hpp"', "archive may not include search"),
    ("archive/b.cpp", "void f(Engine& engine);", "storage runs no searches"),
    ("game/b.cpp", 'throw Error(\n  "bad");', "needs a code"),
    ("game/b.cpp", "throw Error(name + cause);", "needs a code"),
    ("game/b.cpp", "throw Error(other.what());", "needs a code"),
    ("game/b.cpp", "throw std::runtime_error(cause);", "needs a code"),
    ("core/CMakeLists.txt", "kaeshi_add_layer(core kaeshi_base kaeshi_game)", "may not link game"),
    ("app/b.cpp", '#include "book/a.hpp"', "CMake does not link app to book"),
    (
        "game/b.hpp",
        "namespace kaeshi::impl {\nstruct Job {};\nclass alignas(8) Job : A {};",
        "Job is also defined",
    ),
    ("new/a.cpp", "", "add this layer"),
]


def check(files):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).parent.mkdir(exist_ok=True, parents=True)
            Path(folder, name).write_text(text)
        return list(faults(Path(folder)))


class LayersTest(unittest.TestCase):
    def test_a_sound_tree_passes(self):
        self.assertEqual(check(SOUND), [])

    def test_each_fault_is_found_and_nothing_else(self):
        for name, text, report in FAULTS:
            with self.subTest(text=text):
                [line] = check({**SOUND, name: text})
                self.assertIn(report, line)

    def test_a_fault_fails_the_script(self):
        done = subprocess.run(
            [sys.executable, SCRIPT, SCRIPT.parents[1] / "tests" / "fuzz"], capture_output=True
        )
        self.assertEqual(done.returncode, 1)
        self.assertIn(b"corpus: add this layer", done.stderr)
