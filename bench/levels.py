#!/usr/bin/env python3
"""Plays each sparring level against the one below, and reviews the games.

Prints the table in docs/performance.md. The exit status is 1 if a level does not beat the one
below, or if the loss that `kaeshi play` states for it is far from the measured one.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
# A stated loss may be this many standard errors from the measured one.
TOLERANCE = 3

Samples = dict[int, list[float]]


class Partner:
    """One `kaeshi play` process, with Kaeshi on the given side."""

    def __init__(self, options: argparse.Namespace, level: int, side: str, seed: int) -> None:
        human = "white" if side == "black" else "black"
        flags = f"--level {level} --color {human} --seed {seed} --time {options.move_time}"
        self.process = subprocess.Popen(
            [options.kaeshi, "play", *flags.split(), "--threads", "1", "--hash", "32"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def answer(self, lines: list[str]) -> list[str]:
        """Types the lines, and returns the moves of the game as they then stand."""
        assert self.process.stdin and self.process.stdout
        print(*lines, "moves", sep="\n", file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if re.fullmatch(r"([a-h][1-8])+\n", line):
                return re.findall(r"..", line)
        raise RuntimeError("kaeshi play ended early")


def play_games(options: argparse.Namespace, black: int, white: int, count: int) -> list[str]:
    partners = [
        Partner(options, black, "black", options.seed * 1000 + black * 20 + white),
        Partner(options, white, "white", options.seed * 1000 + black * 20 + white + 500),
    ]
    games = []
    for _ in range(count):
        moves = partners[0].answer(["new"])
        unseen, turn = ["new", *moves], 1
        while unseen:
            longer = partners[turn].answer(unseen)
            moves, unseen, turn = longer, longer[len(moves) :], 1 - turn
        games.append("".join(moves))
    for partner in partners:
        partner.process.communicate()
    return games


def review(options: argparse.Namespace, games: list[str], depth: int) -> list[Any]:
    command = [options.kaeshi, "review", "-", "--json", "--depth", str(depth), "--hash", "16"]
    output = subprocess.check_output(command, input="\n".join(games), text=True)
    return [json.loads(line) for line in output.splitlines()]


def measure(options: argparse.Namespace, top: int) -> tuple[Samples, Samples]:
    """Each level's discs lost in reviewed games, and its margins over the level below."""
    losses: Samples = defaultdict(list)
    margins: Samples = defaultdict(list)
    for level in range(2, top + 1):
        print(f"level {level} against level {level - 1}", file=sys.stderr)
        count = (options.slow_games if level >= top - 1 else options.games) // 2
        for black, white, sign in ((level, level - 1, 1), (level - 1, level, -1)):
            games = play_games(options, black, white, count)
            margins[level] += [sign * g["graph"][-1]["score"] for g in review(options, games, 1)]
            for game in review(options, games[: options.reviewed // 2], options.review_depth):
                losses[black].append(game["loss"]["black"]["total"])
                losses[white].append(game["loss"]["white"]["total"])
    return losses, margins


def match_cells(margins: list[float]) -> str:
    if not margins:
        return " | "
    wins, draws = sum(margin > 0 for margin in margins), margins.count(0)
    return f"{wins}-{draws}-{len(margins) - wins - draws} | {statistics.mean(margins):+.1f}"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kaeshi", default=ROOT / "build" / "kaeshi")
    parser.add_argument("--games", type=int, default=40, help="for each pair of levels")
    parser.add_argument("--slow-games", type=int, default=8, help="for the top two pairs")
    parser.add_argument("--reviewed", type=int, default=24, help="games of each pair")
    parser.add_argument("--review-depth", type=int, default=8)
    parser.add_argument("--move-time", type=float, default=0.15, help="seconds, at most")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    usage = subprocess.check_output([options.kaeshi, "play", "--help"], text=True)
    levels = re.findall(r"^ *(\d+)  (\D+?) +(\d+)$", usage, re.MULTILINE)
    losses, margins = measure(options, len(levels))

    faults = []
    print("| Level | Name | Discs lost per game | Won-drawn-lost | Mean margin |")
    print("|---|---|---|---|---|")
    for number, name, stated in levels:
        level = int(number)
        lost = statistics.mean(losses[level])
        error = statistics.stdev(losses[level]) / len(losses[level]) ** 0.5
        print(f"| {level} | {name} | {lost:.0f} ± {error:.1f} | {match_cells(margins[level])} |")
        if abs(lost - int(stated)) > TOLERANCE * error + 1:
            faults.append(f"level {level} loses {lost:.0f}; src/study/sparring.cpp says {stated}")
        if level > 1 and sum((margin > 0) - (margin < 0) for margin in margins[level]) <= 0:
            faults.append(f"level {level} does not beat level {level - 1}")
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
