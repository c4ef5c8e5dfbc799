#!/usr/bin/env python3
"""Solves the same endgames on one MPI rank and on two, with one thread a rank.

Each time is the wall clock from the start of mpirun to the end of the merge. The exit status is 1
if two ranks are under 1.85 times as fast as one, or give other scores.
"""

import argparse
import json
import random
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DEFAULT_GAMES = ROOT.parent / "shared" / "data" / "wthor" / "WTH_2004.wtb"
SPEED_UP_WANTED = 1.85
TRIAL_POSITIONS = 150
# This machine only.
MPIRUN = [
    *("mpirun", "--allow-run-as-root", "--host", "localhost:2", "--bind-to", "none"),
    *("--mca", "plm", "isolated", "--mca", "btl", "self,vader"),
    *("--mca", "oob_tcp_if_include", "lo"),
]


def endgames(kaeshi: str, games: Path, empties: int) -> list[str]:
    convert = [kaeshi, "convert", str(games), "--to", "transcript"]
    lines = subprocess.check_output(convert, text=True, stderr=subprocess.DEVNULL).splitlines()
    length = 2 * (60 - empties)
    positions = sorted({line[:length] + "\n" for line in lines if len(line) > length})
    random.Random(1).shuffle(positions)
    return positions


def positions_in(seconds: float, kaeshi: str, positions: list[str]) -> int:
    """How many of the positions one thread solves in about that time."""
    trial = positions[:TRIAL_POSITIONS]
    solve = [kaeshi, "solve", "-", "--json", "--threads", "1"]
    lines = subprocess.check_output(solve, input="".join(trial), text=True).splitlines()
    spent: float = sum(json.loads(line)["seconds"] for line in lines)
    return max(2, int(seconds * len(trial) / spent))


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed_job(kaeshi: str, source: Path, ranks: int) -> tuple[float, list[int]]:
    """Prints a row of the table, and returns the seconds and the scores."""
    out = str(source.with_name(f"ranks-{ranks}"))
    solve = [kaeshi, "solve", str(source), "--threads", "1", "--shard", "mpi", "--out", out]
    began, used = time.monotonic(), processor_seconds()
    subprocess.run([*MPIRUN, "-n", str(ranks), *solve], check=True)
    merged = subprocess.check_output([kaeshi, "merge", out], text=True)
    wall, processor = time.monotonic() - began, processor_seconds() - used
    lines = [json.loads(line) for line in merged.splitlines()]
    busiest = max(sum(line["seconds"] for line in lines[rank::ranks]) for rank in range(ranks))
    print(f"| {ranks} | {wall:.2f} | {busiest:.2f} | {processor:.2f} |")
    return wall, [line["score"] for line in lines]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=DEFAULT_GAMES)
    parser.add_argument("--kaeshi", default=str(ROOT / "build" / "kaeshi"))
    parser.add_argument("--empties", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=9, help="of work for one rank, roughly")
    options = parser.parse_args()
    if not options.file.exists() or not shutil.which("mpirun"):
        print(f"skipped: this needs {options.file} and Open MPI's mpirun")
        return 0

    positions = endgames(options.kaeshi, options.file, options.empties)
    positions = positions[: positions_in(options.seconds, options.kaeshi, positions)]
    print(f"{len(positions)} positions with {options.empties} empties")
    print("| Ranks | Seconds | The busiest rank's search | Processor seconds |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "positions.txt"
        source.write_text("".join(positions))
        one, expected = timed_job(options.kaeshi, source, 1)
        two, found = timed_job(options.kaeshi, source, 2)
    print(f"Speed-up: {one / two:.2f}; the scores {'agree' if found == expected else 'DIFFER'}")
    return 0 if found == expected and one / two >= SPEED_UP_WANTED else 1


if __name__ == "__main__":
    sys.exit(main())
