#!/usr/bin/env python3
"""Times the making of endgame puzzles, and a full repertoire."""

import argparse
import json
import resource
import subprocess
import tempfile
from pathlib import Path

from solvers import DEFAULT_KAESHI

PUZZLES = {8: 200, 12: 200, 16: 50, 20: 10, 24: 3}
LINES = 2000
LINE_MOVES = 20


def timed(kaeshi: Path, *args: object, stdin: str = "") -> tuple[str, float]:
    """The output of `kaeshi practice`, and its CPU time in milliseconds."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [str(kaeshi), "practice", *map(str, args)]
    output = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True)
    return output.stdout, 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


def make_puzzles(kaeshi: Path, empties: int, count: int) -> tuple[str, float]:
    flags = ("--json", "--threads", 1, "--hash", 16, "--seed", 1)
    return timed(kaeshi, "puzzles", "--empties", empties, "--count", count, *flags)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kaeshi", type=Path, default=DEFAULT_KAESHI)
    kaeshi = parser.parse_args().kaeshi.resolve()

    for empties, count in PUZZLES.items():
        _, making = make_puzzles(kaeshi, empties, count)
        print(f"{empties} empties: {making / count:.1f} ms a puzzle")
    puzzles, _ = make_puzzles(kaeshi, 4, LINES)
    games = [json.loads(line)["transcript"] for line in puzzles.splitlines()]
    lines = "\n".join(game[: 2 * LINE_MOVES] for game in games)
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder) / "archive.db"
        _, adding = timed(kaeshi, "add", "-", "--color", "black", "--db", archive, stdin=lines)
        status, asking = timed(kaeshi, "status", "--json", "--db", archive)
    positions = json.loads(status)["decks"]["repertoire"]["positions"]
    print(f"{LINES} lines, {positions} positions: add {adding:.0f} ms, status {asking:.0f} ms")


if __name__ == "__main__":
    main()
