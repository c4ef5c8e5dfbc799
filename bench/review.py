#!/usr/bin/env python3
"""Reviews tournament games one at a time: how much is exact, and is the time kept?

The exit status is 1 if a review overruns, or if the median game has under 20 exact moves.
"""

import argparse
import json
import random
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DEFAULT_GAMES = ROOT.parent / "shared" / "data" / "wthor" / "WTH_2019.wtb"
EXACT_MOVES_WANTED = 20
OVERRUN_ALLOWED = 1.05


def spread(values: list[float]) -> str:
    return f"{min(values):g} | {statistics.median(values):g} | {max(values):g}"


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=DEFAULT_GAMES)
    parser.add_argument("--kaeshi", default=ROOT / "build" / "kaeshi")
    parser.add_argument("--games", type=int, default=20, help="drawn at random from the file")
    parser.add_argument("--time", type=float, default=2)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    if not options.file.exists():
        print(f"skipped: there is no {options.file}")
        return 0

    convert = [options.kaeshi, "convert", options.file, "--to", "transcript"]
    games = subprocess.check_output(convert, text=True, stderr=subprocess.DEVNULL).splitlines()
    flags = ["--json", "--time", str(options.time), "--threads", str(options.threads)]
    exact, seconds, wall, processor = [], [], [], []
    for game in random.Random(1).sample(games, min(options.games, len(games))):
        began, used = time.monotonic(), processor_seconds()
        review = json.loads(subprocess.check_output([options.kaeshi, "review", game, *flags]))
        wall.append(round(time.monotonic() - began, 3))
        processor.append(round(processor_seconds() - used, 2))
        exact.append(sum(move["exact"] for move in review["moves"]))
        seconds.append(review["seconds"])

    print(f"| {len(exact)} games | Least | Median | Most |\n|---|---|---|---|")
    print(f"| Exact moves at the end | {spread(exact)} |")
    print(f"| Seconds of review | {spread(seconds)} |")
    print(f"| Seconds for the whole command | {spread(wall)} |")
    print(f"| Processor seconds | {spread(processor)} |")
    on_time = max(seconds) <= options.time * OVERRUN_ALLOWED
    return 0 if on_time and statistics.median(exact) >= EXACT_MOVES_WANTED else 1


if __name__ == "__main__":
    sys.exit(main())
