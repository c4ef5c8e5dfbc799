#!/usr/bin/env python3
"""Checks Kaeshi's exact scores against Edax's on random endgames, varying threads and hash size.

The exit status is 1 if any differs.
"""

import argparse
import itertools
import subprocess
import sys
from pathlib import Path

from solvers import DEFAULT_KAESHI, solve_with_edax, solve_with_kaeshi

# Threads and megabytes.
SETTINGS = [(1, 1), (2, 16), (3, 1), (1, 64), (8, 4)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edax", type=Path, help="its binary, with eval.dat beside it")
    parser.add_argument("--kaeshi", type=Path, default=DEFAULT_KAESHI)
    parser.add_argument("--small", type=int, default=100_000, help="positions of 1 to 16 empties")
    parser.add_argument("--large", type=int, default=500, help="positions of 20 to 22 empties")
    options = parser.parse_args()

    differing = 0
    seeds = itertools.count(1)
    for wanted, sizes in ((options.small, range(1, 17)), (options.large, range(20, 23))):
        each = -(-wanted // (len(sizes) * len(SETTINGS)))
        checked = 0
        for empties, (threads, megabytes) in itertools.product(sizes, SETTINGS) if each else []:
            flags = ["--list", "--positions", each, "--empties", empties, "--seed", next(seeds)]
            listing = [options.kaeshi.resolve(), "bench", *map(str, flags)]
            problems = subprocess.check_output(listing, text=True).splitlines()
            ours = solve_with_kaeshi(options.kaeshi, problems, threads, megabytes).scores
            # Edax clears its table for each position, so a small one is much quicker.
            theirs = solve_with_edax(options.edax, problems, 1, max(10, empties - 3)).scores
            for problem, score, peer_score in zip(problems, ours, theirs, strict=True):
                if score != peer_score:
                    differing += 1
                    print(f"{problem} Kaeshi {score} on {threads} threads, Edax {peer_score}")
            checked += len(problems)
        print(f"{checked} positions of {sizes[0]} to {sizes[-1]} empties checked", flush=True)
    print(f"{differing} scores differ")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
