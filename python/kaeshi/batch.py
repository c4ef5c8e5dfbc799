"""Many positions at once, as NumPy arrays.

A position is two uint64 sets, the mover's discs and then the opponent's, so an array of them has
the shape (..., 2). Every call releases the GIL, uses every core unless `threads` is given, and can
be interrupted with Ctrl-C.
"""

from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _core
from ._arguments import Goal
from ._board import Board
from ._game import Game, as_board

__all__ = [
    "Analyses",
    "Solutions",
    "analyze",
    "evaluate",
    "legal_moves",
    "pack",
    "patterns",
    "play",
    "solve",
]

_PATTERN_COUNT = 42
# What the compiled module reads.
_LAYOUT: Final = ("C_CONTIGUOUS", "ALIGNED")


class Solutions(NamedTuple):
    scores: NDArray[np.int8]
    moves: NDArray[np.uint8]


class Analyses(NamedTuple):
    scores: NDArray[np.float32]
    moves: NDArray[np.uint8]
    exact: NDArray[np.bool_]


def _checked(positions: ArrayLike) -> NDArray[np.uint64]:
    # Other types are not converted: a float, or a list of large ints, may have lost discs.
    array = np.asarray(positions)
    if array.dtype != np.uint64 or array.shape[-1:] != (2,):
        raise ValueError(
            f"positions must be uint64 of shape (..., 2), not {array.dtype} of shape {array.shape}"
        )
    return np.require(array, requirements=_LAYOUT)


def pack(positions: Iterable[Board | Game | str]) -> NDArray[np.uint64]:
    """Boards, games or their text as an array of shape (N, 2)."""
    if isinstance(positions, str):
        raise ValueError("pack takes a list of positions, not one string")
    rows = []
    for index, position in enumerate(positions):
        try:
            board = as_board(position)
        except ValueError as error:
            raise ValueError(f"position {index}: {error}") from None
        discs = (board.black, board.white)
        rows.append(discs if board.to_move == "black" else discs[::-1])
    return np.array(rows, np.uint64).reshape(-1, 2)


def legal_moves(positions: ArrayLike, *, threads: int | None = None) -> NDArray[np.uint64]:
    """The set of squares that the mover can play in each position."""
    rows = _checked(positions)
    masks = np.empty(rows.shape[:-1], np.uint64)
    _core.batch_legal_moves(rows, _arguments.options(threads), masks)
    return masks


def play(
    positions: ArrayLike, moves: ArrayLike, *, threads: int | None = None
) -> NDArray[np.uint64]:
    """The positions after one move each: a square, a forced PASS, or NO_MOVE in a finished game."""
    rows, numbers = _checked(positions), np.asarray(moves)
    if numbers.dtype.kind not in "iu" or numbers.shape != rows.shape[:-1]:
        raise ValueError(
            f"moves must be integers of shape {rows.shape[:-1]}, "
            f"not {numbers.dtype} of shape {numbers.shape}"
        )
    after = np.empty(rows.shape, np.uint64)
    _core.batch_play(
        rows, _arguments.options(threads), np.require(numbers, np.int64, _LAYOUT), after
    )
    return after


def patterns(positions: ArrayLike, *, threads: int | None = None) -> NDArray[np.uint16]:
    """The 42 states of Board_Pattern, with the digit 1 for the mover and 2 for the opponent."""
    rows = _checked(positions)
    states = np.empty((*rows.shape[:-1], _PATTERN_COUNT), np.uint16)
    _core.batch_patterns(rows, _arguments.options(threads), states)
    return states


def evaluate(
    positions: ArrayLike, *, threads: int | None = None, weights: _arguments.Path | None = None
) -> NDArray[np.float32]:
    """The static evaluation in discs for the mover; the final score of a finished game."""
    rows = _checked(positions)
    scores = np.empty(rows.shape[:-1], np.float32)
    _core.batch_evaluate(rows, _arguments.options(threads, weights=weights), scores)
    return scores


def _search(positions: ArrayLike, options: _core.Options, limits: _core.Limits) -> Analyses:
    rows = _checked(positions)
    shape = rows.shape[:-1]
    found = Analyses(np.empty(shape, np.float32), np.empty(shape, np.uint8), np.empty(shape, bool))
    _core.batch_search(rows, options, limits, *found)
    return found


def solve(
    positions: ArrayLike,
    *,
    outcome_only: bool = False,
    threads: int | None = None,
    hash_megabytes: int | None = None,
) -> Solutions:
    """Exact scores and best moves. With outcome_only the scores are 1, 0 and -1."""
    limits = _arguments.limits(Goal.OUTCOME if outcome_only else Goal.EXACT)
    scores, moves, _ = _search(positions, _arguments.options(threads, hash_megabytes), limits)
    return Solutions((np.sign(scores) if outcome_only else scores).astype(np.int8), moves)


def analyze(
    positions: ArrayLike,
    *,
    depth: int,
    threads: int | None = None,
    hash_megabytes: int | None = None,
    weights: _arguments.Path | None = None,
) -> Analyses:
    """Scores and best moves from `depth` plies ahead."""
    options = _arguments.options(threads, hash_megabytes, weights)
    return _search(positions, options, _arguments.limits(Goal.ANALYZE, depth))
