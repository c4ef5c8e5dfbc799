"""The board's eight symmetries, numbered 0 to 7.

Bit 0 mirrors the columns, then bit 1 mirrors the rows, then bit 2 swaps rows with columns.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arguments, _core
from ._batch_positions import LAYOUT, MOVE_COLUMNS, checked
from ._board import NO_MOVE

_SYMMETRIES = range(8)
_INVERSES = np.array([_core.inverse(symmetry) for symmetry in _SYMMETRIES], np.uint8)
_IMAGES = np.array(
    [[_core.transform_move(move, each) for move in range(NO_MOVE + 1)] for each in _SYMMETRIES],
    np.uint8,
)


class Canonical(NamedTuple):
    positions: NDArray[np.uint64]
    symmetries: NDArray[np.uint8]  # each takes the given position to its canonical form


def _numbers(name: str, values: ArrayLike, most: int) -> NDArray[np.int64]:
    array = np.asarray(values)
    if array.dtype.kind not in "iu" or np.any((array < 0) | (array > most)):
        raise ValueError(f"{name} must be integers from 0 to {most}")
    return array.astype(np.int64)


def _symmetries(values: ArrayLike) -> NDArray[np.int64]:
    return _numbers("symmetries", values, _SYMMETRIES[-1])


def inverse(symmetries: ArrayLike) -> NDArray[np.uint8]:
    """The symmetries that undo these."""
    return np.asarray(_INVERSES[_symmetries(symmetries)])


def transform(
    positions: ArrayLike, symmetries: ArrayLike, *, threads: int | None = None
) -> NDArray[np.uint64]:
    """The positions turned or mirrored. The two arguments broadcast, as in NumPy."""
    rows, numbers = checked(positions), _symmetries(symmetries)
    shape = np.broadcast_shapes(rows.shape[:-1], numbers.shape)
    images = np.empty((*shape, 2), np.uint64)
    _core.batch_transform(
        checked(np.broadcast_to(rows, images.shape)),
        _arguments.options(threads),
        np.require(np.broadcast_to(numbers, shape), requirements=LAYOUT),
        images,
    )
    return images


def transform_moves(moves: ArrayLike, symmetries: ArrayLike) -> NDArray[np.uint8]:
    """The same moves in the transformed positions. PASS and NO_MOVE stay as they are."""
    return np.asarray(_IMAGES[_symmetries(symmetries), _numbers("moves", moves, NO_MOVE)])


def transform_move_scores(scores: ArrayLike, symmetries: ArrayLike) -> NDArray[Any]:
    """Any array of shape (..., 65), with its columns moved to suit the transformed positions."""
    array = np.asarray(scores)
    if array.shape[-1:] != (MOVE_COLUMNS,):
        raise ValueError(f"scores must have the shape (..., {MOVE_COLUMNS}), not {array.shape}")
    array, sources = np.broadcast_arrays(array, _IMAGES[inverse(symmetries), :MOVE_COLUMNS])
    return np.take_along_axis(array, sources, axis=-1)


def canonical(positions: ArrayLike, *, threads: int | None = None) -> Canonical:
    """The least of each position's eight images, which is the same for all eight."""
    rows = checked(positions)
    symmetries = np.empty(rows.shape[:-1], np.uint8)
    _core.batch_canonical_symmetries(rows, _arguments.options(threads), symmetries)
    return Canonical(transform(rows, symmetries, threads=threads), symmetries)
