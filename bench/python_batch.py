#!/usr/bin/env python3
"""Times kaeshi.batch on one thread, and its solving against the command line's.

The exit status is 1 under 20 M legal-move masks a second, or if solving takes over 10% longer than
`kaeshi solve` or finds another score.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import kaeshi
import numpy as np
from kaeshi import batch
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parents[1]
MASKS_WANTED = 20e6
SLOWDOWN_ALLOWED = 1.10


def random_boards(count: int, empties: int) -> list[kaeshi.Board]:
    random = np.random.default_rng(1)
    boards: list[kaeshi.Board] = []
    while len(boards) < count:
        board = kaeshi.Board()
        while board.empties > empties and (moves := board.legal_moves):
            board = board.played(moves[random.integers(len(moves))])
        if not board.is_over:
            boards.append(board)
    return boards


def best_seconds(call: Callable[[], object], repeats: int) -> float:
    """The least processor time of several calls, child processes included."""

    def once() -> float:
        start = time.process_time() + sum(os.times()[2:4])
        call()
        return time.process_time() + sum(os.times()[2:4]) - start

    return min(once() for _ in range(repeats))


def time_cheap_calls(boards: list[kaeshi.Board], repeats: int) -> float:
    """Returns the legal-move masks a second."""
    copies = 1_000_000 // len(boards)
    positions: NDArray[np.uint64] = np.tile(batch.pack(boards), (copies, 1))
    moves = np.tile([kaeshi.move_number(board.legal_moves[0]) for board in boards], copies)
    calls: dict[str, Callable[[], object]] = {
        "legal_moves": lambda: batch.legal_moves(positions, threads=1),
        "play": lambda: batch.play(positions, moves, threads=1),
        "patterns": lambda: batch.patterns(positions, threads=1),
        "evaluate": lambda: batch.evaluate(positions, threads=1),
    }
    rates = {name: len(positions) / best_seconds(call, repeats) for name, call in calls.items()}
    for name, rate in rates.items():
        print(f"{name}: {rate / 1e6:.1f} M positions a second")
    return rates["legal_moves"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kaeshi", default=ROOT / "build" / "kaeshi")
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--empties", type=int, default=16)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    boards = random_boards(options.positions, options.empties)
    mask_rate = time_cheap_calls(boards, options.repeats)

    answers: set[tuple[int, ...]] = set()

    def from_python() -> None:
        answers.add(tuple(batch.solve(batch.pack(boards), threads=1).scores.tolist()))

    def from_the_command_line() -> None:
        command = [options.kaeshi, "solve", "-", "--json", "--threads", "1"]
        lines = subprocess.check_output(command, input="\n".join(map(str, boards)), text=True)
        answers.add(tuple(json.loads(line)["score"] for line in lines.splitlines()))

    ours = best_seconds(from_python, options.repeats)
    theirs = best_seconds(from_the_command_line, options.repeats)
    print(f"solve: {ours:.2f} s, against {theirs:.2f} s for kaeshi solve ({ours / theirs:.2f}x)")
    print("the scores agree" if len(answers) == 1 else "THE SCORES DIFFER")
    return int(mask_rate < MASKS_WANTED or ours > SLOWDOWN_ALLOWED * theirs or len(answers) != 1)


if __name__ == "__main__":
    sys.exit(main())
