#!/usr/bin/env python3
"""How often the guess at dealt moves is right: on XOT's openings, and on WTHOR's ordinary games.

The exit status is 1 if it catches under 95% of the first, or 2% or more of the second. It also
tries the games of the weak levels, which stand in for beginners'.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DEALT_MOVES = 8
LEAST_CAUGHT = 0.95
MOST_MISTAKEN = 0.02
WEAK_LEVELS = (1, 2, 3, 4)
GAMES_OF_LEVEL = 300


def share_guessed(kaeshi: Path, openings: list[str]) -> float:
    distinct = sorted(set(openings))
    flags = ["--json", "--depth", "1", "--no-book", "--threads", "1", "--hash", "1"]
    output = subprocess.check_output(
        [kaeshi, "review", "-", *flags], input="\n\n".join(distinct), text=True
    )
    answers: list[bool] = [json.loads(line)["dealt"]["guessed"] for line in output.splitlines()]
    guessed = dict(zip(distinct, answers, strict=True))
    return sum(guessed[opening] for opening in openings) / len(openings)


def openings_of_level(kaeshi: Path, level: int) -> list[str]:
    flags = ["--level", str(level), "--games", str(GAMES_OF_LEVEL), "--seed", "1"]
    games = subprocess.check_output([kaeshi, "generate", *flags], text=True)
    return [game[: 2 * DEALT_MOVES] for game in games.split()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kaeshi", type=Path, default=ROOT / "build" / "kaeshi")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared" / "data")
    parser.add_argument("--years", type=int, nargs="+", default=[2024, 2025])
    options = parser.parse_args()
    if not options.data.exists():
        print(f"skipped: there is no {options.data}")
        return 0

    xot = set((options.data / "xot.txt").read_text().split())
    played = []
    for year in options.years:
        file = options.data / "wthor" / f"WTH_{year}.wtb"
        convert = [options.kaeshi, "convert", file, "--to", "json"]
        games = subprocess.check_output(convert, encoding="utf-8", stderr=subprocess.DEVNULL)
        played += [
            "".join(each["move"] for each in game["moves"][:DEALT_MOVES])
            for game in map(json.loads, games.splitlines())
            if "XOT" not in game.get("event", "")
        ]
    caught = share_guessed(options.kaeshi, list(xot))
    mistaken = share_guessed(options.kaeshi, played)
    print(f"Taken for dealt: {caught:.1%} of {len(xot)} XOT openings,")
    print(f"and {mistaken:.1%} of {len(played)} tournament games, XOT events aside.")
    for level in WEAK_LEVELS:
        share = share_guessed(options.kaeshi, openings_of_level(options.kaeshi, level))
        print(f"Of {GAMES_OF_LEVEL} games of level {level}: {share:.0%}.")
    return 0 if caught >= LEAST_CAUGHT and mistaken < MOST_MISTAKEN else 1


if __name__ == "__main__":
    sys.exit(main())
