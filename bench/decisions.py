#!/usr/bin/env python3
"""What reviews say decided tournament games, by who won.

The exit status is 1 if a won game names no move that cost its loser discs, unless the loser was
behind from the start.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from people import ROOT, TEST_YEARS, json_lines, sample_games

KINDS = ("move", "gradual", "from_start", "off_board", "level")


def blames_the_loser(review: Any, winner: str) -> bool:
    if review["decisive_ply"] is None:
        return bool(review["decision"]["kind"] == "from_start")
    move = review["moves"][review["decisive_ply"] - 1]
    return bool(move["side"] != winner and move["loss"] > 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kaeshi", type=Path, default=ROOT / "build" / "kaeshi")
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--depth", type=int, default=8)
    options = parser.parse_args()
    if not TEST_YEARS[0].exists():
        print(f"skipped: there is no {TEST_YEARS[0]}")
        return 0

    games = sample_games(options.kaeshi, TEST_YEARS, options.games)
    kinds: dict[str, Counter[str]] = {"black": Counter(), "white": Counter(), "nobody": Counter()}
    faults = 0
    for review in json_lines(options.kaeshi, f"review --depth {options.depth}", games):
        end = review["graph"][-1]
        if review["decision"]["unfinished"]:
            continue
        winner = "nobody" if end["score"] == 0 else "black" if end["score"] > 0 else "white"
        kinds[winner][review["decision"]["kind"]] += 1
        faults += winner != "nobody" and not blames_the_loser(review, winner)
    print(f"| won by | {' | '.join(KINDS)} |\n|---{'|---' * len(KINDS)}|")
    for winner, counts in kinds.items():
        print(f"| {winner} | {' | '.join(str(counts[kind]) for kind in KINDS)} |")
    print(f"Won games that do not blame the loser: {faults}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
