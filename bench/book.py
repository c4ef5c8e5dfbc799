#!/usr/bin/env python3
"""Judges a book: its size, its first scores, how long it holds WTHOR's ordinary games, and how far
its scores of close positions lie from much deeper searches."""

import argparse
import gzip
import random
import statistics
import subprocess
from pathlib import Path
from typing import Any

from solvers import DEFAULT_KAESHI, ROOT, kaeshi_json

XOT_PLIES = 8
PLIES = (6, 10, 14, 18, 22)
JUDGED_PLIES = 10
CLOSE_DISCS = 4
START = "-" * 27 + "OX" + "-" * 6 + "XO" + "-" * 27 + " X"


def ordinary_games(kaeshi: Path, data: Path, years: list[int]) -> list[str]:
    xot = set((data / "xot.txt").read_text().split())
    games = []
    for year in years:
        convert = [kaeshi, "convert", data / "wthor" / f"WTH_{year}.wtb", "--to", "transcript"]
        done = subprocess.run(list(map(str, convert)), capture_output=True, text=True, check=True)
        games += done.stdout.split()
    return [game for game in games if game[: 2 * XOT_PLIES] not in xot]


def pages_of(options: argparse.Namespace, lines: list[str]) -> list[dict[str, Any]]:
    show = ["book", "show", "-", "--book", options.book]
    return kaeshi_json(options.kaeshi, *show, stdin="\n\n".join(lines))


def print_errors(options: argparse.Namespace, games: list[str]) -> None:
    pages = pages_of(options, [game[: 2 * JUDGED_PLIES] for game in games])
    known = {page["board"]: page for page in pages if page["score"] is not None}
    close = [page for page in known.values() if abs(page["score"]) <= CLOSE_DISCS]
    close = random.Random(options.seed).sample(close, min(options.judged, len(close)))
    boards = "\n".join(page["board"] for page in close)
    flags = ["--no-book", "--depth", options.depth]
    deep = kaeshi_json(options.kaeshi, "analyze", "-", *flags, stdin=boards)
    errors = [abs(a["score"] - b["score"]) for a, b in zip(close, deep, strict=True)]
    print(
        f"{len(close)} close positions after {JUDGED_PLIES} plies, against depth {options.depth}:"
        f" mean error {statistics.mean(errors):.2f},"
        f" where the book states {statistics.mean(page['error'] for page in close):.2f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--book", type=Path, default=ROOT / "assets" / "book.bin")
    parser.add_argument("--years", type=int, nargs="+", default=[2024, 2025])
    parser.add_argument("--judged", type=int, default=60, help="positions to search deeply")
    parser.add_argument("--depth", type=int, default=44, help="of those searches")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kaeshi", type=Path, default=DEFAULT_KAESHI)
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared" / "data")
    options = parser.parse_args()
    if not options.data.exists():
        print(f"skipped: there is no {options.data}")
        return

    print(f"{len(gzip.compress(options.book.read_bytes())) / 1e6:.2f} MB gzipped")
    for name, line in (("start", START), ("f5d6", "f5d6"), ("f5f6", "f5f6")):
        (page,) = pages_of(options, [line])
        print(f"{name}: {page['score']} ±{page['error']}")
    games = ordinary_games(options.kaeshi, options.data, options.years)
    print(f"{len(games)} games without an XOT start")
    for plies in PLIES:
        pages = pages_of(options, [game[: 2 * plies] for game in games])
        held = sum(page["score"] is not None for page in pages)
        print(f"after {plies:2} plies: {held / len(games):.1%} in book")
    if options.judged:
        print_errors(options, games)


if __name__ == "__main__":
    main()
