#!/usr/bin/env python3
"""How many of a review's estimated marks survive a review ten times as long.

The exit status is 1 if under 95% do.
"""

import argparse
import json
import random
import subprocess
import sys
from pathlib import Path
from typing import Any

from people import ROOT, TEST_YEARS, sample_games

LONGER = 10
SHARE_WANTED = 0.95
RESAMPLES = 2000
CLEAR_DISCS = 4
MARKS = ("inaccuracy", "mistake", "blunder")


def reviewed_moves(options: argparse.Namespace, game: str, seconds: float) -> Any:
    kept = options.keep / f"{game}-{seconds:g}.json" if options.keep else None
    if kept and kept.exists():
        return json.loads(kept.read_text())["moves"]
    flags = ["--json", "--time", str(seconds), "--threads", str(options.threads)]
    text = subprocess.check_output([options.kaeshi, "review", game, *flags], text=True)
    if kept:
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(text)
    return json.loads(text)["moves"]


def marked(move: Any) -> bool:
    return move["verdict"] in MARKS


def share(games: list[list[bool]]) -> float:
    return sum(map(sum, games)) / max(1, sum(map(len, games)))


def summary(games: list[list[bool]]) -> str:
    """The marks of one game are not independent, so the interval resamples whole games."""
    draw = random.Random(1)
    shares = sorted(share(draw.choices(games, k=len(games))) for _ in range(RESAMPLES))
    tail = RESAMPLES // 40
    return (
        f"{sum(map(sum, games))} of {sum(map(len, games))}, {share(games):.1%} "
        f"(95% interval: {shares[tail]:.1%} to {shares[-tail - 1]:.1%})"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=TEST_YEARS)
    parser.add_argument("--kaeshi", type=Path, default=ROOT / "build" / "kaeshi")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--time", type=float, default=2, help="for the shorter review")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the reviews, to resume from")
    options = parser.parse_args()
    if not options.files[0].exists():
        print(f"skipped: there is no {options.files[0]}")
        return 0

    survived, clear, foreseen = [], [], []
    for game in sample_games(options.kaeshi, options.files, options.games):
        short = reviewed_moves(options, game, options.time)
        long = reviewed_moves(options, game, options.time * LONGER)
        pairs = [pair for pair in zip(short, long, strict=True) if not pair[0]["exact"]]
        survived.append([marked(second) for first, second in pairs if marked(first)])
        clear.append([marked(second) for first, second in pairs if first["loss"] >= CLEAR_DISCS])
        foreseen.append([marked(first) for first, second in pairs if marked(second)])
    print(f"Estimated marks that survive, in {len(survived)} games: {summary(survived)}")
    print(f"Those of {CLEAR_DISCS} discs or more: {summary(clear)}")
    # Marking less would raise those figures, and lower this one.
    print(f"The longer review's marks on those moves that were found: {summary(foreseen)}")
    return 0 if share(survived) >= SHARE_WANTED else 1


if __name__ == "__main__":
    sys.exit(main())
