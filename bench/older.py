#!/usr/bin/env python3
"""Compares Kaeshi with an older build of it, in turns on one thread: how fast each solves, and how
truly each judges the positions of level-30.obf in the time that the older takes for some nodes.

The exit status is 1 if the two disagree on an exact score.
"""

import argparse
import re
import statistics
import sys
from pathlib import Path
from typing import Any

from race import KAESHI_MEGABYTES
from solvers import (
    DEFAULT_KAESHI,
    PROBLEMS,
    balanced_endgames,
    kaeshi_json,
    read_problems,
    solve_with_kaeshi,
    without_answers,
)

TEST_SET = Path(__file__).with_name("level-30.obf")


def race_solves(name: str, problems: list[str], builds: list[Path]) -> bool:
    seconds = [0.0, 0.0]
    ratios = []
    agree = True
    for problem in problems:
        new, old = (solve_with_kaeshi(build, [problem], 1, KAESHI_MEGABYTES) for build in builds)
        seconds = [seconds[0] + new.seconds, seconds[1] + old.seconds]
        ratios.append(old.seconds / new.seconds)
        agree &= new.scores == old.scores
    print(
        f"| {name} | {len(problems)} | {seconds[0]:.1f} | {seconds[1]:.1f}"
        f" | {seconds[1] / seconds[0]:.2f} | {statistics.geometric_mean(ratios):.2f} |",
        flush=True,
    )
    return agree


def judge(name: str, build: Path, problems: list[str], *limit: object) -> float:
    """Prints a row, and returns the mean seconds of a search."""
    flags = ["--threads", 1, "--hash", 16, "--no-book", *limit]
    results: list[dict[str, Any]] = kaeshi_json(
        build, "analyze", "-", *flags, stdin=without_answers(problems)
    )
    errors, losses = [], []
    for problem, result in zip(problems, results, strict=True):
        scores = {move: int(score) for move, score in re.findall(r"(\w\d):(\S+);", problem)}
        errors.append(abs(result["score"] - max(scores.values())))
        losses.append(max(scores.values()) - scores[result["move"]])
    seconds = statistics.mean(float(result["seconds"]) for result in results)
    print(
        f"| {name} | {1000 * seconds:.0f} | {statistics.mean(errors):.2f}"
        f" | {losses.count(0) / len(losses):.1%} | {statistics.mean(losses):.2f} |"
    )
    return seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("older", type=Path)
    parser.add_argument("--kaeshi", type=Path, default=DEFAULT_KAESHI)
    parser.add_argument("--nodes", type=int, default=589_000, help="0 judges nothing")
    parser.add_argument(
        "--fresh",
        nargs="*",
        default=["24:24"],
        metavar="EMPTIES:COUNT",
        help="the level positions to solve",
    )
    parser.add_argument("--ffo", action="store_true", help="also solve FFO 40-49")
    parser.add_argument("--seed", type=int, default=1, help="of the fresh positions")
    options = parser.parse_args()

    if options.nodes:
        problems = read_problems(TEST_SET)
        print("| build | ms | mean error | best move | mean loss |\n|---|---|---|---|---|")
        seconds = judge("older", options.older, problems, "--nodes", options.nodes)
        judge("this", options.kaeshi, problems, "--time", f"{seconds:.4f}")
        print()

    suites = {}
    for part in options.fresh:
        empties, count = map(int, part.split(":"))
        # The older build plays them, so that they are the same whatever the newer one is.
        suites[f"fresh-{empties}"] = balanced_endgames(options.older, count, empties, options.seed)
    if options.ffo:
        suites["ffo-40-49"] = read_problems(PROBLEMS / "fforum-40-59.obf")[:10]
    if suites:
        print("| suite | positions | this, s | older, s | ratio | geometric mean |")
        print("|---|---|---|---|---|---|")
    builds = [options.kaeshi, options.older]
    agreed = [race_solves(name, problems, builds) for name, problems in suites.items()]
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
