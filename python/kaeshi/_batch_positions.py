"""Arrays of positions, and the rules on them."""

from collections.abc import Iterable
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _core
from ._board import NO_MOVE, PASS, Board
from ._game import Game, as_board, as_game

_PATTERN_COUNT = 42
# What the compiled module reads.
LAYOUT: Final = ("C_CONTIGUOUS", "ALIGNED")
# A column for each square, and one for the pass.
MOVE_COLUMNS = PASS + 1


class GamePositions(NamedTuple):
    positions: NDArray[np.uint64]
    games: NDArray[np.int64]  # the game's index, from 0
    plies: NDArray[np.uint8]  # the moves before it, passes not counted
    moves: NDArray[np.uint8]  # the one that was played next; NO_MOVE at the end


def checked(positions: ArrayLike) -> NDArray[np.uint64]:
    # Other types are not converted: a float, or a list of large ints, may have lost discs.
    array = np.asarray(positions)
    if array.dtype != np.uint64 or array.shape[-1:] != (2,):
        raise ValueError(
            f"positions must be uint64 of shape (..., 2), not {array.dtype} of shape {array.shape}"
        )
    return np.require(array, requirements=LAYOUT)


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


def every_position(games: Iterable[Game | str]) -> GamePositions:
    """Each game's `boards`, one game after another, with where each came from."""
    if isinstance(games, str):
        raise ValueError("every_position takes a list of games, not one string")
    discs, played = bytearray(), bytearray()
    for index, game in enumerate(games):
        try:
            rows = as_game(game)._game.rows()
        except ValueError as error:
            raise ValueError(f"game {index}: {error}") from None
        discs += rows[0]
        played += rows[1]
    positions = np.frombuffer(discs, np.uint64).reshape(-1, 2)
    moves = np.frombuffer(played, np.uint8)
    starts = np.roll(moves == NO_MOVE, 1)
    indexes = np.cumsum(starts, dtype=np.int64) - 1
    left = empties(positions)
    return GamePositions(positions, indexes, (left[starts][indexes] - left).astype(np.uint8), moves)


def legal_moves(positions: ArrayLike, *, threads: int | None = None) -> NDArray[np.uint64]:
    """The set of squares that the mover can play in each position."""
    rows = checked(positions)
    masks = np.empty(rows.shape[:-1], np.uint64)
    _core.batch_legal_moves(rows, _arguments.options(threads), masks)
    return masks


def play(
    positions: ArrayLike, moves: ArrayLike, *, threads: int | None = None
) -> NDArray[np.uint64]:
    """The positions after one move each: a square, a forced PASS, or NO_MOVE in a finished game."""
    rows, numbers = checked(positions), np.asarray(moves)
    if numbers.dtype.kind not in "iu" or numbers.shape != rows.shape[:-1]:
        raise ValueError(
            f"moves must be integers of shape {rows.shape[:-1]}, "
            f"not {numbers.dtype} of shape {numbers.shape}"
        )
    after = np.empty(rows.shape, np.uint64)
    _core.batch_play(
        rows, _arguments.options(threads), np.require(numbers, np.int64, LAYOUT), after
    )
    return after


def patterns(positions: ArrayLike, *, threads: int | None = None) -> NDArray[np.uint16]:
    """The 42 states of Board_Pattern, with the digit 1 for the mover and 2 for the opponent."""
    rows = checked(positions)
    states = np.empty((*rows.shape[:-1], _PATTERN_COUNT), np.uint16)
    _core.batch_patterns(rows, _arguments.options(threads), states)
    return states


def planes(positions: ArrayLike, *, threads: int | None = None) -> NDArray[np.uint8]:
    """Zeros and ones of shape (..., 3, 8, 8): the mover's discs, the opponent's, the legal moves.

    The last two axes are the row and the column, so flattening them gives the squares' numbers.
    """
    rows = checked(positions)
    masks = legal_moves(rows, threads=threads)[..., np.newaxis]
    sets = np.concatenate([rows, masks], axis=-1).astype("<u8", copy=False)
    bits = np.unpackbits(sets.view(np.uint8), axis=-1, bitorder="little")
    return bits.reshape(*rows.shape[:-1], 3, 8, 8)


def _mobility(
    positions: ArrayLike, threads: int | None
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Whether the mover has a move, and whether the opponent has."""
    rows = checked(positions)
    own, other = (legal_moves(side, threads=threads) != 0 for side in (rows, rows[..., ::-1]))
    return own, other


def is_over(positions: ArrayLike, *, threads: int | None = None) -> NDArray[np.bool_]:
    """Whether neither side can move."""
    own, other = _mobility(positions, threads)
    return ~own & ~other


def must_pass(positions: ArrayLike, *, threads: int | None = None) -> NDArray[np.bool_]:
    """Whether only the opponent can move."""
    own, other = _mobility(positions, threads)
    return ~own & other


def final_score(positions: ArrayLike, *, threads: int | None = None) -> NDArray[np.int8]:
    """For the mover, if the game ended here. Empty squares go to the winner."""
    rows = checked(positions)
    scores = np.empty(rows.shape[:-1], np.int8)
    _core.batch_final_scores(rows, _arguments.options(threads), scores)
    return scores


def empties(positions: ArrayLike, *, threads: int | None = None) -> NDArray[np.int8]:
    """The number of empty squares."""
    rows = checked(positions)
    counts = np.empty(rows.shape[:-1], np.int8)
    _core.batch_empties(rows, _arguments.options(threads), counts)
    return counts
