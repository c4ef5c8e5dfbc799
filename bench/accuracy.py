#!/usr/bin/env python3
"""Prints the evaluator's mean absolute error against exact scores that it never trained on."""

import argparse
import statistics
from pathlib import Path

from solvers import (
    DEFAULT_KAESHI,
    PROBLEMS,
    kaeshi_json,
    read_problems,
    stated_score,
    without_answers,
)

# A position counts as balanced when its exact score is within this many discs of a draw.
BALANCED = 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kaeshi", type=Path, default=DEFAULT_KAESHI)
    parser.add_argument("--problems", type=Path, default=PROBLEMS, help="the suites' folder")
    parser.add_argument("--weights", type=Path)
    options = parser.parse_args()
    if not options.problems.exists():
        print(f"skipped: there is no {options.problems}")
        return

    def balanced(least: int, most: int) -> list[str]:
        return [
            problem
            for path in sorted(options.problems.glob("fforum-*.obf"))
            for problem in read_problems(path)
            if least <= problem[:64].count("-") <= most
            and abs(stated_score(problem) or 0) <= BALANCED
        ]

    sets = {
        "hard-20": read_problems(options.problems / "hard-20.obf"),
        "balanced FFO, 30 empties": balanced(30, 30),
        "balanced FFO, 26 to 36 empties": balanced(26, 36),
    }
    flags = ["--threads", 1, "--no-book"] + (["--weights", options.weights] * bool(options.weights))
    print("| positions | count | static | depth 8 | depth 15 |\n|---|---|---|---|---|")
    for name, problems in sets.items():
        cells = []
        for depth in (0, 8, 15):
            boards = without_answers(problems)
            results = kaeshi_json(
                options.kaeshi, "analyze", "-", "--depth", depth, *flags, stdin=boards
            )
            misses = [
                abs(result["score"] - stated_score(problem))
                for result, problem in zip(results, problems, strict=True)
            ]
            cells.append(f"{statistics.mean(misses):.2f}")
        print(f"| {name} | {len(problems)} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
