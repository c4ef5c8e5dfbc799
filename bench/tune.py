#!/usr/bin/env python3
"""Tunes the search's thresholds by SPSA, in a build with -DKAESHI_TUNING=ON.

Each trial nudges every threshold up or down at random, pits that setting against its opposite,
and moves towards the winner. `solve` compares the times to solve a fresh position, and `play` the
discs won in a pair of games. Confirm a result on other positions, or by a match, before keeping it.
"""

import argparse
import math
import random
import re
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from solvers import ROOT, balanced_endgames, kaeshi_json

Setting = dict[str, int]
# How much better the first setting did than the second, scaled so that its noise is about 1.
Trial = Callable[[Setting, Setting], float]

# The part of a step that a threshold moves for a result of 1.
RATE = 0.02
MOST_RESULT = 3
HEADERS = ["search/tuning.hpp", "eval/forecast.hpp"]


@dataclass
class Tunable:
    value: int
    least: int
    most: int

    def clamp(self, value: float) -> float:
        return max(self.least, min(self.most, value))


def read_tunables() -> dict[str, Tunable]:
    """Both headers give each name with its value and its range, in that order."""
    text = "".join((ROOT / "src" / name).read_text() for name in HEADERS)
    rows = re.findall(r'(k\w+)"?, (-?\d+), \{?(-?\d+), (-?\d+)', text)
    return {name: Tunable(*map(int, numbers)) for name, *numbers in rows}


def assignments(setting: Setting) -> list[str]:
    return [f"{name}={value}" for name, value in setting.items()]


def solving_trial(kaeshi: Path, empties: list[int], chance: random.Random) -> Trial:
    def positions() -> Iterator[str]:
        while True:
            seed = chance.getrandbits(31)
            yield from balanced_endgames(kaeshi, 16, chance.choice(empties), seed, depth=5)

    def seconds(setting: Setting, board: str) -> float:
        flags = ["--threads", 1, "--hash", 32]
        return float(kaeshi_json(kaeshi, "solve", board, *flags, setting=setting)[0]["seconds"])

    boards = positions()

    def trial(first: Setting, second: Setting) -> float:
        board = next(boards)
        return 5 * math.log(seconds(second, board) / seconds(first, board))

    return trial


def playing_trial(kaeshi: Path, game_time: float, chance: random.Random) -> Trial:
    def player(setting: Setting) -> str:
        flags = f"--threads 1 --hash 4 --no-book --game-time {game_time}"
        return f"env {' '.join(assignments(setting))} '{kaeshi.resolve()}' nboard {flags}"

    def trial(first: Setting, second: Setting) -> float:
        flags = ["--games", 2, "--seed", chance.getrandbits(31)]
        summary = kaeshi_json(kaeshi, "match", player(first), player(second), *flags)[-1]
        return float(summary["mean_margin"]) / 4

    return trial


def tune(known: dict[str, Tunable], steps: Setting, trial: Trial, minutes: float) -> Setting:
    """Returns the mean over the later half of the trials, which is steadier than the last."""
    chance = random.Random(0)
    values = {name: float(known[name].value) for name in steps}
    history: list[dict[str, float]] = []
    end = time.monotonic() + 60 * minutes
    while not history or time.monotonic() < end:
        nudges = {name: step * chance.choice((-1, 1)) for name, step in steps.items()}
        first, second = (
            {
                name: math.floor(
                    known[name].clamp(values[name] + side * nudges[name]) + chance.random()
                )
                for name in steps
            }
            for side in (1, -1)
        )
        result = max(-MOST_RESULT, min(MOST_RESULT, trial(first, second)))
        values = {
            name: known[name].clamp(values[name] + RATE * result * nudges[name]) for name in steps
        }
        history.append(values)
        if len(history) % 100 == 0:
            now = " ".join(f"{name}={value:.1f}" for name, value in values.items())
            print(f"trial {len(history)}: {now}", file=sys.stderr)
    later = history[len(history) // 2 :]
    return {name: round(sum(each[name] for each in later) / len(later)) for name in steps}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("aim", choices=["solve", "play"])
    parser.add_argument("thresholds", nargs="+", metavar="NAME:STEP", help="as in kReplyCost:16")
    parser.add_argument("--kaeshi", type=Path, default=ROOT / "build-tuning" / "kaeshi")
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--empties", nargs="+", type=int, default=[20, 21, 22, 23])
    parser.add_argument("--game-time", type=float, default=0.2, help="seconds for each side")
    parser.add_argument("--seed", type=int, default=100)
    options = parser.parse_args()

    known = read_tunables()
    program = options.kaeshi.read_bytes()
    steps: Setting = {}
    for threshold in options.thresholds:
        name, _, step = threshold.partition(":")
        if name not in known or not step.isdigit():
            parser.error(f"'{threshold}' is not a threshold's name, a colon and a whole step")
        if name.encode() + b"\0" not in program:
            parser.error(f"{options.kaeshi} is not a tuning build that knows {name}")
        steps[name] = int(step)

    chance = random.Random(options.seed)
    if options.aim == "solve":
        trial = solving_trial(options.kaeshi, options.empties, chance)
    else:
        trial = playing_trial(options.kaeshi, options.game_time, chance)
    print(*assignments(tune(known, steps, trial, options.minutes)))
    return 0


if __name__ == "__main__":
    sys.exit(main())
