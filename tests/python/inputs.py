"""The command line tests' inputs."""

import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_support = runpy.run_path(str(ROOT / "tests" / "cli" / "support.py"))
EARLY_PASS, FULL_GAME, SEVEN_EMPTIES, WIPE_OUT, TIMEOUT = (
    _support[name] for name in ("EARLY_PASS", "FULL_GAME", "SEVEN_EMPTIES", "WIPE_OUT", "TIMEOUT")
)
KAESHI, json_lines = _support["KAESHI"], _support["json_lines"]
