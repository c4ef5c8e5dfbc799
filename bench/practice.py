#!/usr/bin/env python3
"""Times the making of endgame puzzles, and a full repertoire: bench/practice.py [KAESHI]"""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

KAESHI = sys.argv[1] if len(sys.argv) > 1 else "build/kaeshi"
PUZZLES = {8: 200, 12: 200, 16: 50, 20: 10, 24: 3}
LINES = 2000
LINE_MOVES = 20


def timed(*args: object, stdin: str = "") -> tuple[str, float]:
    """The output of `kaeshi practice`, and its CPU time in milliseconds."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [KAESHI, "practice", *map(str, args)]
    output = subprocess.run(command, input=stdin, stdout=subprocess.PIPE, text=True, check=True)
    return output.stdout, 1000 * (sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


def make_puzzles(empties: int, count: int) -> tuple[str, float]:
    flags = ("--json", "--threads", 1, "--hash", 16, "--seed", 1)
    return timed("puzzles", "--empties", empties, "--count", count, *flags)


def main() -> None:
    for empties, count in PUZZLES.items():
        print(f"{empties} empties: {make_puzzles(empties, count)[1] / count:.1f} ms a puzzle")
    games = [json.loads(line)["transcript"] for line in make_puzzles(4, LINES)[0].splitlines()]
    lines = "\n".join(game[: 2 * LINE_MOVES] for game in games)
    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder) / "archive.db"
        _, adding = timed("add", "-", "--color", "black", "--db", archive, stdin=lines)
        status, asking = timed("status", "--json", "--db", archive)
    positions = json.loads(status)["decks"]["repertoire"]["positions"]
    print(f"{LINES} lines, {positions} positions: add {adding:.0f} ms, status {asking:.0f} ms")


if __name__ == "__main__":
    main()
