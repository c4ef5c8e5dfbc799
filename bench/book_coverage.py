"""How many of a year's WTHOR games a book still holds after some plies, XOT starts aside.

usage: book_coverage.py [--book FILE] [--year 2025] [--kaeshi build/kaeshi] [--data ../shared/data]
"""

import argparse
import json
import subprocess
from pathlib import Path

XOT_PLIES = 8
PLIES = (6, 8, 10, 12, 14, 16, 20)


def output(command: list[str], text: str = "") -> list[str]:
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    return done.stdout.splitlines()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--book")
    parser.add_argument("--year", type=int, default=2025)
    parser.add_argument("--kaeshi", default="build/kaeshi")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    args = parser.parse_args()
    games_file = args.data / "wthor" / f"WTH_{args.year}.wtb"
    if not games_file.exists():
        print(f"skipped: there is no {games_file}")
        return

    xot = set((args.data / "xot.txt").read_text().split())
    every_game = output([args.kaeshi, "convert", str(games_file), "--to", "transcript"])
    games = [game for game in every_game if game[: 2 * XOT_PLIES] not in xot]
    print(f"{len(games)} games, and {len(every_game) - len(games)} with an XOT start")
    show = [args.kaeshi, "book", "show", "-", "--json"]
    if args.book:
        show += ["--book", args.book]
    for plies in PLIES:
        openings = "\n".join(game[: 2 * plies] for game in games)
        held = sum(json.loads(line)["score"] is not None for line in output(show, openings))
        print(f"after {plies:2} plies: {held / len(games):.1%} in book")


if __name__ == "__main__":
    main()
