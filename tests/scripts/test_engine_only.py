"""Only the cross builds link the engine-only program, so this reads its sources instead."""

import re
import unittest
from pathlib import Path

CLI = Path(__file__).resolve().parents[2] / "src" / "cli"


class EngineOnlyTest(unittest.TestCase):
    def test_no_command_needs_what_is_left_out(self):
        cmake = (CLI / "CMakeLists.txt").read_text()
        folders = re.findall(r"(\w+)/\*", re.search(r"GLOB left_out .*", cmake)[0])
        layers = re.findall(r"kaeshi_(\w+)", re.search(r"else\(\).*\n.*PUBLIC\n(.*)", cmake)[1])
        left_out = (*(f"cli/{name}/" for name in folders), *(f"{name}/" for name in layers))
        self.assertIn("archive/", left_out)
        for source in CLI.rglob("*.?pp"):
            if source.parent.name in folders:
                continue
            text = re.sub(r"(?s)#ifndef KAESHI_ENGINE_ONLY.*?#endif", "", source.read_text())
            included = re.findall(r'#include "(.*)"', text)
            self.assertEqual([name for name in included if name.startswith(left_out)], [], source)
