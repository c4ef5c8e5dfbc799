"""Scores for arrays of positions."""

from typing import Literal, NamedTuple, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _core
from ._arguments import Goal
from ._batch_positions import MOVE_COLUMNS, checked

_EVERY_MOVE = 64


class Solutions(NamedTuple):
    scores: NDArray[np.int8]
    moves: NDArray[np.uint8]


class MoveSolutions(NamedTuple):
    scores: NDArray[np.int8]
    moves: NDArray[np.uint8]
    move_scores: NDArray[np.float32]


class Analyses(NamedTuple):
    scores: NDArray[np.float32]
    moves: NDArray[np.uint8]
    exact: NDArray[np.bool_]


class MoveAnalyses(NamedTuple):
    scores: NDArray[np.float32]
    moves: NDArray[np.uint8]
    exact: NDArray[np.bool_]
    move_scores: NDArray[np.float32]


def evaluate(
    positions: ArrayLike, *, threads: int | None = None, weights: _arguments.Path | None = None
) -> NDArray[np.float32]:
    """The static evaluation in discs for the mover; the final score of a finished game."""
    rows = checked(positions)
    scores = np.empty(rows.shape[:-1], np.float32)
    _core.batch_evaluate(rows, _arguments.options(threads, weights=weights), scores)
    return scores


def predict(
    positions: ArrayLike, *, level: int = _core.TOURNAMENT_LEVEL, threads: int | None = None
) -> NDArray[np.float32]:
    """The chance that a person of that level plays each move, of shape (..., 65).

    There is a column for each square and the last for the pass, with 0 where the move is not legal.
    """
    rows = checked(positions)
    chances = np.zeros((*rows.shape[:-1], MOVE_COLUMNS), np.float32)
    options = _arguments.options(threads)
    _core.batch_predict(rows, options, _arguments.whole("level", level), chances)
    return chances


def _search(
    positions: ArrayLike,
    options: _core.Options,
    goal: Goal,
    all_moves: bool,
    independent: bool,
    depth: int | None = None,
    solve_empties: int = 0,
) -> MoveAnalyses:
    rows = checked(positions)
    shape = rows.shape[:-1]
    lines = _EVERY_MOVE if all_moves else 1
    limits = _arguments.limits(goal, depth, lines=lines, solve_empties=solve_empties)
    found = MoveAnalyses(
        np.empty(shape, np.float32),
        np.empty(shape, np.uint8),
        np.empty(shape, bool),
        np.empty((*shape, MOVE_COLUMNS if all_moves else 0), np.float32),
    )
    _core.batch_search(rows, options, limits, independent, *found)
    return found


@overload
def solve(
    positions: ArrayLike,
    *,
    all_moves: Literal[False] = ...,
    outcome_only: bool = ...,
    independent: bool = ...,
    threads: int | None = ...,
    hash_megabytes: int | None = ...,
) -> Solutions: ...
@overload
def solve(
    positions: ArrayLike,
    *,
    all_moves: Literal[True],
    outcome_only: bool = ...,
    independent: bool = ...,
    threads: int | None = ...,
    hash_megabytes: int | None = ...,
) -> MoveSolutions: ...
@overload
def solve(
    positions: ArrayLike,
    *,
    all_moves: bool,
    outcome_only: bool = ...,
    independent: bool = ...,
    threads: int | None = ...,
    hash_megabytes: int | None = ...,
) -> Solutions | MoveSolutions: ...
def solve(
    positions: ArrayLike,
    *,
    all_moves: bool = False,
    outcome_only: bool = False,
    independent: bool = False,
    threads: int | None = None,
    hash_megabytes: int | None = None,
) -> Solutions | MoveSolutions:
    """Exact scores and best moves. With outcome_only the scores are 1, 0 and -1.

    `all_moves` and `independent` are as for analyze.
    """
    goal = Goal.OUTCOME if outcome_only else Goal.EXACT
    options = _arguments.options(threads, hash_megabytes)
    scores, moves, _, move_scores = _search(positions, options, goal, all_moves, independent)
    if outcome_only:
        scores, move_scores = np.sign(scores), np.sign(move_scores)
    best = Solutions(scores.astype(np.int8), moves)
    return MoveSolutions(*best, move_scores) if all_moves else best


@overload
def analyze(
    positions: ArrayLike,
    *,
    all_moves: Literal[False] = ...,
    depth: int,
    solve_empties: int = ...,
    independent: bool = ...,
    threads: int | None = ...,
    hash_megabytes: int | None = ...,
    weights: _arguments.Path | None = ...,
) -> Analyses: ...
@overload
def analyze(
    positions: ArrayLike,
    *,
    all_moves: Literal[True],
    depth: int,
    solve_empties: int = ...,
    independent: bool = ...,
    threads: int | None = ...,
    hash_megabytes: int | None = ...,
    weights: _arguments.Path | None = ...,
) -> MoveAnalyses: ...
@overload
def analyze(
    positions: ArrayLike,
    *,
    all_moves: bool,
    depth: int,
    solve_empties: int = ...,
    independent: bool = ...,
    threads: int | None = ...,
    hash_megabytes: int | None = ...,
    weights: _arguments.Path | None = ...,
) -> Analyses | MoveAnalyses: ...
def analyze(
    positions: ArrayLike,
    *,
    all_moves: bool = False,
    depth: int,
    solve_empties: int = 0,
    independent: bool = False,
    threads: int | None = None,
    hash_megabytes: int | None = None,
    weights: _arguments.Path | None = None,
) -> Analyses | MoveAnalyses:
    """Scores and best moves from `depth` plies ahead, and exact ones from `solve_empties` on.

    `all_moves` adds `move_scores`, of shape (..., 65): a column for each square and the last for
    the pass, with NaN where the move is not legal. With `independent`, a position's result depends
    on neither the other positions nor the threads.
    """
    options = _arguments.options(threads, hash_megabytes, weights)
    found = _search(positions, options, Goal.ANALYZE, all_moves, independent, depth, solve_empties)
    return found if all_moves else Analyses(found.scores, found.moves, found.exact)
