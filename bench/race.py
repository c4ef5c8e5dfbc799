#!/usr/bin/env python3
"""Races Kaeshi's exact solver against Edax's, in turns, and prints a table and draws a plot.

The exit status is 1 if the two disagree with each other or with a score that a suite states.
"""

import argparse
import sys
from dataclasses import dataclass
from html import escape
from pathlib import Path

from solvers import (
    DEFAULT_KAESHI,
    PROBLEMS,
    balanced_endgames,
    read_problems,
    solve_with_edax,
    solve_with_kaeshi,
    stated_score,
)

# Edax's tables for 2^22 entries take 108 MB.
EDAX_HASH_BITS = 22
KAESHI_MEGABYTES = 108
# Each suite's file and the part of it, then how many positions are solved in one turn.
SUITES = {
    "ffo-1-19": ("fforum-1-19.obf", slice(None), 19),
    "ffo-20-39": ("fforum-20-39.obf", slice(None), 20),
    "ffo-40-49": ("fforum-40-59.obf", slice(10), 5),
    "ffo-50-59": ("fforum-40-59.obf", slice(10, None), 1),
    "ffo-40-59": ("fforum-40-59.obf", slice(None), 1),
    "hard-20": ("hard-20.obf", slice(None), 138),
}
FRESH = "fresh-24"


@dataclass
class Row:
    suite: str
    threads: int
    kaeshi_seconds: float = 0
    edax_seconds: float = 0
    kaeshi_nodes: int = 0
    edax_nodes: int = 0
    wrong: int = 0

    @property
    def speedup(self) -> float:
        return self.edax_seconds / self.kaeshi_seconds

    def __str__(self) -> str:
        return (
            f"| {self.suite} | {self.threads} | {self.kaeshi_seconds:.2f} | {self.edax_seconds:.2f}"
            f" | {self.speedup:.2f} | {self.kaeshi_nodes / 1e6:,.0f} | {self.edax_nodes / 1e6:,.0f}"
            f" | {self.wrong} |"
        )


def race(row: Row, problems: list[str], turn: int, kaeshi: Path, edax: Path) -> None:
    for first in range(0, len(problems), turn):
        part = problems[first : first + turn]
        ours = solve_with_kaeshi(kaeshi, part, row.threads, KAESHI_MEGABYTES)
        theirs = solve_with_edax(edax, part, row.threads, EDAX_HASH_BITS)
        row.kaeshi_seconds += ours.seconds
        row.edax_seconds += theirs.seconds
        row.kaeshi_nodes += ours.nodes
        row.edax_nodes += theirs.nodes
        for problem, score, peer_score in zip(part, ours.scores, theirs.scores, strict=True):
            row.wrong += score != peer_score or stated_score(problem) not in (None, score)
        progress = f"{row.suite}: {first + len(part)} of {len(problems)}"
        print(f"{progress}: {ours.seconds:.2f} s to {theirs.seconds:.2f} s", file=sys.stderr)


def plot(rows: list[Row]) -> str:
    """A bar for each row: Kaeshi's speed, with Edax's as 1."""
    left, top, step = 190, 36, 28
    unit = 380 / max(2, *(row.speedup for row in rows))
    bottom = top + step * len(rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="640" height="{bottom + 28}"'
        ' font-family="sans-serif" font-size="14" fill="#222">',
        '<rect width="100%" height="100%" fill="#fff"/>',
        '<text x="10" y="22" font-weight="bold">Exact solving: times as fast as Edax'
        " (stand-in weights)</text>",
    ]
    for index, row in enumerate(rows):
        y, width = top + step * index, unit * row.speedup
        name = f"{escape(row.suite)}, {row.threads} thread{'s' * (row.threads > 1)}"
        parts += [
            f'<text x="{left - 8}" y="{y + 16}" text-anchor="end">{name}</text>',
            f'<rect x="{left}" y="{y}" width="{width:.0f}" height="22" fill="#2e7d5b"/>',
            f'<text x="{left + width + 6:.0f}" y="{y + 16}">{row.speedup:.2f}</text>',
        ]
    parts += [
        f'<path d="M{left + unit:.0f} {top - 4}V{bottom}" stroke="#222" stroke-dasharray="4"/>',
        f'<text x="{left + unit:.0f}" y="{bottom + 18}" text-anchor="middle">Edax</text></svg>\n',
    ]
    return "\n".join(parts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("edax", type=Path, help="its binary, with eval.dat beside it")
    parser.add_argument("--kaeshi", type=Path, default=DEFAULT_KAESHI)
    parser.add_argument("--problems", type=Path, default=PROBLEMS, help="the suites' folder")
    parser.add_argument(
        "--suites", nargs="+", choices=[*SUITES, FRESH], default=["ffo-40-49", "hard-20", FRESH]
    )
    parser.add_argument("--threads", nargs="+", type=int, default=[1, 2])
    parser.add_argument("--fresh", type=int, default=16, help="how many fresh positions")
    parser.add_argument("--seed", type=int, default=1, help="of the fresh positions")
    parser.add_argument("--plot", type=Path, help="an SVG file to write")
    options = parser.parse_args()

    print("| suite | threads | Kaeshi, s | Edax, s | ratio | Kaeshi, M nodes | Edax | wrong |")
    print("|---|---|---|---|---|---|---|---|", flush=True)
    rows = []
    for suite in options.suites:
        if suite == FRESH:
            problems, turn = balanced_endgames(options.kaeshi, options.fresh, 24, options.seed), 8
        else:
            name, part, turn = SUITES[suite]
            if not (options.problems / name).exists():
                print(f"skipped: there is no {options.problems / name}", file=sys.stderr)
                continue
            problems = read_problems(options.problems / name)[part]
        for threads in options.threads:
            rows.append(Row(suite, threads))
            race(rows[-1], problems, turn, options.kaeshi, options.edax)
            print(rows[-1], flush=True)
    if options.plot and rows:
        options.plot.write_text(plot(rows))
    return 1 if any(row.wrong for row in rows) else 0


if __name__ == "__main__":
    sys.exit(main())
