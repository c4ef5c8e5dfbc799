"""What the tests that drive the real program share."""

import atexit
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
KAESHI = str(Path(os.environ.get("KAESHI_BIN", ROOT / "build" / "kaeshi")).resolve())
SHARED_DATA = ROOT.parent / "shared" / "data"
# Whether KAESHI starts the Windows program, as scripts/test-windows arranges.
WINE = Path(KAESHI + ".exe").exists()
# Only a hang should reach this, however loaded the machine is.
TIMEOUT = 120

# No test may touch the data folder of whoever runs it.
os.environ["KAESHI_HOME"] = tempfile.mkdtemp(prefix="kaeshi-")
atexit.register(shutil.rmtree, os.environ["KAESHI_HOME"])

# A sanitizer's own status would be 1, which many tests expect.
SANITIZER_STATUS = 86
for variable in ("ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"):
    os.environ[variable] = f"{os.environ.get(variable, '')}:exitcode={SANITIZER_STATUS}"

WIPE_OUT = "e6f4e3f6g5d6e7f5c5"
EARLY_PASS = "e6f6g6g7g8h6c3f8g5h8"
FULL_GAME = (
    "e6f4g3c6c5c4b7d6b5c7b8a8b4c8d7h2f5g4e8e7h4a3g5f3b3d3f8f7f6a2f2g2b6h3c3a4d2c2c1g7b2a1e2h5e3d1"
    "e1d8h8g8h1g1g6h6f1a6h7a7a5b1"
)
# FULL_GAME after 53 moves.
SEVEN_EMPTIES = "O-XXX-OXOOOXXOOOOOXOOXOOOXXOXXOO-XXOXXOO-XOOXXX--OOOOOX-OOOOOOOX O"


def unless_sanitized(reason):
    """Skips a test or a class under a sanitizer, which cannot start in qemu or capped memory."""
    return unittest.skipIf("KAESHI_SANITIZED" in os.environ, f"under a sanitizer: {reason}")


def run(*args, stdin="", env=None):
    """Runs kaeshi to its end. `env` is added to the environment."""
    done = subprocess.run(
        [KAESHI, *map(str, args)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **(env or {})},
        timeout=TIMEOUT,
    )
    assert done.returncode != SANITIZER_STATUS, f"a sanitizer reported on {args}\n{done.stderr}"
    return done


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
