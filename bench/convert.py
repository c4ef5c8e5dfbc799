#!/usr/bin/env python3
"""Times kaeshi convert on a WTHOR database, and on the same games ten times over.

Usage: bench/convert.py [--formats transcript,ggf] [FOLDER]
"""

import argparse
import os
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
KAESHI = os.environ.get("KAESHI_BIN", str(ROOT / "build" / "kaeshi"))
HEADER_BYTES = 16
GAME_BYTES = 68


def join_games(files: list[Path], copies: int, target: Path) -> int:
    """Writes one .wtb file of all the games, and returns their number."""
    games = copies * sum((file.stat().st_size - HEADER_BYTES) // GAME_BYTES for file in files)
    header = files[-1].read_bytes()[:HEADER_BYTES]
    with target.open("wb") as out:
        out.write(header[:4] + struct.pack("<I", games) + header[8:])
        for file in files * copies:
            out.write(file.read_bytes()[HEADER_BYTES:])
    return games


def measure(source: Path, to: str, games: int) -> None:
    started = time.perf_counter()
    child = subprocess.Popen(
        [KAESHI, "convert", str(source), "--to", to],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - started
    if status != 0:
        sys.exit(f"kaeshi convert {source} --to {to} failed")
    cpu = usage.ru_utime + usage.ru_stime
    # The peak includes this script's own memory at the fork, so it is an upper bound.
    print(f"{to:<11}{games:>10,}{seconds:>8.2f}{cpu:>8.2f}{usage.ru_maxrss / 1024:>9.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT.parent / "shared/data/wthor")
    parser.add_argument("--formats", default="transcript,board,ggf,sgf,pgn,wthor,json")
    options = parser.parse_args()
    files = sorted(options.folder.glob("*.wtb"))
    if not files:
        print(f"skipped: no .wtb files in {options.folder}")
        return
    formats = options.formats.split(",")
    print(f"{'to':<11}{'games':>10}{'wall s':>8}{'CPU s':>8}{'peak MB':>9}")
    with tempfile.TemporaryDirectory() as scratch:
        for names in [*options.folder.glob("*.JOU"), *options.folder.glob("*.TRN")]:
            (Path(scratch) / names.name).write_bytes(names.read_bytes())
        joined = Path(scratch) / "all.wtb"
        games = join_games(files, 1, joined)
        for to in formats:
            measure(joined, to, games)
        measure(joined, formats[0], join_games(files, 10, joined))


if __name__ == "__main__":
    main()
