#!/usr/bin/env python3
"""Plays each sparring level against the one below, rates the levels, and compares them with people.

Prints the tables in docs/play.md. The exit status is 1 if a level does not beat the one below, or
if the loss or the rating that `kaeshi play` states for it is far from the measured one.
"""

import argparse
import math
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from people import ROOT, TEST_YEARS, converted, json_lines, sample_games

# A stated figure may be this many standard errors from the measured one.
TOLERANCE = 3
FIRST_RATING = 500
# As the levels play in a ladder; see kRatedTime in src/human/sparring.hpp.
RATED_FLAGS = "--nodes 2000000 --time 1000 --threads 1 --hash 16 --no-book"
CORNERS = ("a1", "h1", "a8", "h8")
# A corner is free if every move that takes none loses this many discs.
FREE_CORNER_DISCS = 4
CORNER_DEPTH = 4
# People lose as much as a level if their total in a game is within this factor of its mean.
ALIKE = 1.2
LEAST_PEOPLE = 20


class Side:
    """One side of a reviewed game."""

    def __init__(self, review: Any, side: str) -> None:
        self.lost: float = review["loss"][side]["total"]
        self.lost_in_opening: float = sum(
            [move["loss"] for move in review["moves"] if move["side"] == side][:5]
        )
        # Where a corner was best: the game so far, and whether the move took no corner.
        self.corner_turns: list[tuple[str, bool]] = []
        before, last_side = "", "white"
        for move in review["moves"]:
            before += "pass" if move["side"] == last_side else ""
            if move["side"] == side and move["best_move"] in CORNERS:
                self.corner_turns.append((before, move["move"] not in CORNERS))
            before, last_side = before + move["move"], move["side"]


class Partner:
    """One `kaeshi play` process, with Kaeshi on the given side."""

    def __init__(self, options: argparse.Namespace, level: int, side: str, seed: int) -> None:
        human = "white" if side == "black" else "black"
        flags = f"--level {level} --color {human} --seed {seed}"
        self.process = subprocess.Popen(
            [options.kaeshi, "play", *flags.split(), *RATED_FLAGS.split()],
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


def kept_games(options: argparse.Namespace, black: int, white: int, count: int) -> list[str]:
    if not options.keep:
        return play_games(options, black, white, count)
    file: Path = options.keep / f"{black}-{white}-{count}-{options.seed}.txt"
    if not file.exists():
        file.parent.mkdir(exist_ok=True)
        file.write_text("\n".join(play_games(options, black, white, count)))
    return file.read_text().splitlines()


def reviewed(options: argparse.Namespace, games: list[str], flags: str) -> list[tuple[Side, Side]]:
    """Both sides of each game whose opening was chosen, and not dealt."""
    reviews = json_lines(options.kaeshi, f"review --depth {options.review_depth} {flags}", games)
    return [(Side(r, "black"), Side(r, "white")) for r in reviews if not r["moves"][0]["given"]]


def measure(
    options: argparse.Namespace, top: int
) -> tuple[dict[int, list[Side]], dict[int, list[float]]]:
    """Each level's sides of reviewed games, and its points against the level below."""
    sides: dict[int, list[Side]] = defaultdict(list)
    points: dict[int, list[float]] = defaultdict(list)
    for level in range(2, top + 1):
        print(f"level {level} against level {level - 1}", file=sys.stderr)
        count = (options.slow_games if level == top else options.games) // 2
        for black, white, disc in ((level, level - 1, "X"), (level - 1, level, "O")):
            games = kept_games(options, black, white, count)
            for board in converted(options.kaeshi, "\n".join(games), "board"):
                margin = 2 * board[:64].count(disc) - (64 - board.count("-"))
                points[level].append(0.5 if margin == 0 else float(margin > 0))
            some = games[: options.reviewed // 2]
            for black_side, white_side in reviewed(options, some, "--dealt 0"):
                sides[black].append(black_side)
                sides[white].append(white_side)
    return sides, points


def rating_gap(points: list[float]) -> tuple[float, float]:
    """In Elo, with its standard error. An imagined draw keeps a clean sweep finite."""
    won, lost = sum(points) + 0.5, len(points) - sum(points) + 0.5
    per_log_odds = 400 / math.log(10)
    return per_log_odds * math.log(won / lost), per_log_odds * math.sqrt(1 / won + 1 / lost)


def print_ladder(
    stated: list[tuple[int, int]], sides: dict[int, list[Side]], points: dict[int, list[float]]
) -> list[str]:
    """Returns the faults, given each level's stated loss and rating."""
    print("| Level | Discs lost per game | Won-drawn-lost | Gap | Rating |\n|---|---|---|---|---|")
    faults = []
    rating = float(FIRST_RATING)
    for level, (stated_loss, stated_rating) in enumerate(stated, 1):
        losses = [side.lost for side in sides[level]]
        lost, error = statistics.fmean(losses), statistics.stdev(losses) / len(losses) ** 0.5
        if abs(lost - stated_loss) > TOLERANCE * error + 1:
            faults.append(f"level {level} loses {lost:.0f} discs, not {stated_loss}")
        match = " | "
        if level > 1:
            gap, spread = rating_gap(points[level])
            rating += gap
            record = "-".join(str(points[level].count(each)) for each in (1, 0.5, 0))
            match = f"{record} | {gap:.0f} ± {spread:.0f}"
            if gap <= 0 or abs(stated_rating - stated[level - 2][1] - gap) > TOLERANCE * spread:
                faults.append(f"level {level} is {gap:.0f} points above level {level - 1}")
        print(f"| {level} | {lost:.0f} ± {error:.1f} | {match} | {rating:.0f} |")
    return faults


def has_free_corner(analysis: Any) -> bool:
    others = [each["score"] for each in analysis["moves"] if each["move"] not in CORNERS]
    return bool(others) and analysis["score"] - max(others) >= FREE_CORNER_DISCS


def habits(options: argparse.Namespace, sides: list[Side]) -> tuple[str, str]:
    """The discs lost in the first five moves, and the share of free corners that were missed."""
    turns = [turn for side in sides for turn in side.corner_turns]
    analyze = f"analyze --depth {CORNER_DEPTH} --all-moves --independent --no-book"
    analyses = json_lines(options.kaeshi, analyze, [before for before, _ in turns])
    corners = [
        missed for (_, missed), each in zip(turns, analyses, strict=True) if has_free_corner(each)
    ]
    return (
        f"{statistics.fmean(side.lost_in_opening for side in sides):.1f}",
        f"{100 * sum(corners) / max(1, len(corners)):.0f}% of {len(corners)}",
    )


def print_likeness(
    options: argparse.Namespace, sides: dict[int, list[Side]], people: list[Side]
) -> None:
    print(f"\nPeople lose {statistics.fmean(side.lost for side in people):.0f} discs a game.")
    print("\n| Level | People | Lost in five moves | theirs | Free corners missed | theirs |")
    print("|---|---|---|---|---|---|")
    for level, own in sorted(sides.items()):
        lost = statistics.fmean(side.lost for side in own)
        alike = [side for side in people if lost / ALIKE <= side.lost <= lost * ALIKE]
        ours = habits(options, own)
        theirs = habits(options, alike) if len(alike) >= LEAST_PEOPLE else ("", "")
        print(f"| {level} | {len(alike)} | {ours[0]} | {theirs[0]} | {ours[1]} | {theirs[1]} |")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kaeshi", type=Path, default=ROOT / "build" / "kaeshi")
    parser.add_argument("--games", type=int, default=200, help="for each pair of levels")
    parser.add_argument("--slow-games", type=int, default=50, help="for the highest pair")
    parser.add_argument("--reviewed", type=int, default=100, help="games of each pair")
    parser.add_argument("--people", type=int, default=1500, help="games of WTHOR 2024-25")
    parser.add_argument("--review-depth", type=int, default=8)
    parser.add_argument("--keep", type=Path, help="a folder for the games, read by a later run")
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    usage = subprocess.check_output([options.kaeshi, "play", "--help"], text=True)
    rows = re.findall(r"^ *\d+  \D+? +(\d+) +(\d+)$", usage, re.MULTILINE)
    sides, points = measure(options, len(rows))
    faults = print_ladder([(int(lost), int(rating)) for lost, rating in rows], sides, points)
    if all(file.exists() for file in TEST_YEARS):
        games = sample_games(options.kaeshi, TEST_YEARS, options.people)
        people = [side for both in reviewed(options, games, "") for side in both]
        print_likeness(options, sides, people)
    else:
        print(f"skipped the comparison with people: there is no {TEST_YEARS[0]}")
    for fault in faults:
        print(f"{fault}; see src/human/levels.cpp", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
