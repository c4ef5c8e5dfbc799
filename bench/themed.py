#!/usr/bin/env python3
"""How long a themed puzzle takes to find, and whether a deeper search agrees with its answer.

The puzzles come from an archive. The exit status is 1 if under 95% of the answers stand.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from solvers import DEFAULT_KAESHI

from practice import timed

ENGINE = ("--json", "--threads", "1", "--hash", "16")
CHECKED_PUZZLES = 100
CHECK_DEPTH = 18
LEAST_STANDING = 0.95


def find(kaeshi: Path, archive: Path, count: int, *wish: str) -> list[dict[str, Any]]:
    source = ("--from", "archive", "--db", archive, "--seed", 1, "--count", count)
    output, milliseconds = timed(kaeshi, "themed", *ENGINE, *source, *wish)
    puzzles = [json.loads(line) for line in output.splitlines()]
    print(f"{' '.join(wish)}: {milliseconds / len(puzzles) / 1000:.2f} s a puzzle", flush=True)
    return puzzles


def answers_standing(kaeshi: Path, puzzles: list[dict[str, Any]]) -> int:
    output = subprocess.check_output(
        [kaeshi, "analyze", "-", "--depth", str(CHECK_DEPTH), "--no-book", *ENGINE],
        input="\n".join(puzzle["board"] for puzzle in puzzles),
        text=True,
    )
    moves = [json.loads(line)["move"] for line in output.splitlines()]
    return sum(move == puzzle["move"] for move, puzzle in zip(moves, puzzles, strict=True))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--kaeshi", type=Path, default=DEFAULT_KAESHI)
    options = parser.parse_args()
    kaeshi, archive = options.kaeshi.resolve(), options.archive

    find(kaeshi, archive, 30, "--phase", "endgame")
    for theme in ("parity", "wedge", "unbalanced_edge"):
        find(kaeshi, archive, 5, "--theme", theme)
    puzzles = find(kaeshi, archive, CHECKED_PUZZLES, "--phase", "midgame")
    print(dict(Counter(puzzle["difficulty"] for puzzle in puzzles)))
    standing = answers_standing(kaeshi, puzzles)
    print(f"{standing} of {len(puzzles)} midgame answers are still best at depth {CHECK_DEPTH}")
    return 0 if standing >= LEAST_STANDING * len(puzzles) else 1


if __name__ == "__main__":
    sys.exit(main())
