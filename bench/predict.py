#!/usr/bin/env python3
"""Guesses people's moves 13 to 50, where they had a choice, with the model and with the engine.

The exit status is 1 if the model is not 5 points ahead of every depth, or if in some band its
chances are more than 3 points from how often those moves were played.
"""

import argparse
import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean

from people import ROOT, TEST_YEARS, json_lines, sample_games

MOVES = range(13, 51)
LEAD_WANTED = 5
GAP_ALLOWED = 3

Chances = dict[str, float]


def first_guesses(guesses: list[str], played: list[str]) -> float:
    return 100 * fmean(guess == move for guess, move in zip(guesses, played, strict=True))


def print_calibration(chances: list[Chances], played: list[str]) -> float:
    """Returns the widest gap, in points."""
    bands = defaultdict(list)
    for choice, actual in zip(chances, played, strict=True):
        for move, chance in choice.items():
            bands[min(int(10 * chance), 9)].append((chance, move == actual))
    print("\n| chance | moves | mean chance | played |\n|---|---|---|---|")
    gaps = []
    for band, moves in sorted(bands.items()):
        said, seen = (100 * fmean(column) for column in zip(*moves, strict=True))
        print(f"| {10 * band}-{10 * band + 10}% | {len(moves)} | {said:.1f}% | {seen:.1f}% |")
        gaps.append(abs(said - seen))
    return max(gaps)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=TEST_YEARS)
    parser.add_argument("--kaeshi", type=Path, default=ROOT / "build" / "kaeshi")
    parser.add_argument("--games", type=int, default=1000, help="drawn at random")
    parser.add_argument("--depths", type=int, nargs="+", default=[1, 2, 3, 4, 5, 6, 8, 10])
    parser.add_argument("--flags", default="", help="for kaeshi predict: --flags='--level 4'")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    if not all(file.exists() for file in options.files):
        print(f"skipped: there is no {' or '.join(map(str, options.files))}")
        return 0
    turns = [
        (game[: 2 * number - 2], game[2 * number - 2 : 2 * number])
        for game in sample_games(options.kaeshi, options.files, options.games)
        for number in MOVES
        if len(game) >= 2 * number
    ]
    predict = f"predict --depth 1 {options.flags}"
    answers = json_lines(options.kaeshi, predict, [before for before, _ in turns])
    # After a pass, the move that follows is the other side's.
    passed = {
        index: turns[index][0] + "pass"
        for index, answer in enumerate(answers)
        if answer["moves"][0]["move"] == "pass"
    }
    again = json_lines(options.kaeshi, predict, [*passed.values()]) if passed else []
    for index, answer in zip(passed, again, strict=True):
        answers[index] = answer

    choices = [(a, move) for a, (_, move) in zip(answers, turns, strict=True) if a["moves"][1:]]
    boards = [answer["board"] for answer, _ in choices]
    played = [move for _, move in choices]
    chances = [{m["move"]: m["chance"] for m in answer["moves"]} for answer, _ in choices]

    model = first_guesses([next(iter(choice)) for choice in chances], played)
    print(f"| guess | right, of {len(played)} moves |\n|---|---|\n| the model | {model:.1f}% |")
    engine = []
    for depth in options.depths:
        results = json_lines(options.kaeshi, f"analyze --no-book --depth {depth}", boards)
        engine.append(first_guesses([result["move"] for result in results], played))
        print(f"| depth {depth} | {engine[-1]:.1f}% |", flush=True)
    lead, gap = model - max(engine), print_calibration(chances, played)
    print(f"\nThe model leads by {lead:.1f} points. Its widest gap is {gap:.1f} points.")
    return 0 if lead >= LEAD_WANTED and gap <= GAP_ALLOWED else 1


if __name__ == "__main__":
    sys.exit(main())
