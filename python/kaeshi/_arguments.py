"""Turns callers' values into those that the compiled module takes and checks."""

import operator
from enum import IntEnum
from os import PathLike

from . import _core

Path = str | PathLike[str]


class Goal(IntEnum):
    ANALYZE = 0
    EXACT = 1
    OUTCOME = 2


def whole(name: str, value: int, bits: int = 31) -> int:
    """pybind11 would answer a number that C++ cannot hold with a TypeError and no cause."""
    number = operator.index(value)
    if number.bit_length() > bits:
        raise ValueError(f"{name} is out of range: {number}")
    return number


def _optional_whole(name: str, value: int | None, bits: int = 31) -> int | None:
    return None if value is None else whole(name, value, bits)


def text_bytes(text: str | bytes) -> bytes:
    if not isinstance(text, str | bytes):
        raise TypeError(f"expected text, not {type(text).__name__}")
    return text.encode() if isinstance(text, str) else text


def options(
    threads: int | None, hash_megabytes: int | None = None, weights: Path | None = None
) -> _core.Options:
    return _core.Options(
        _optional_whole("threads", threads),
        _optional_whole("hash_megabytes", hash_megabytes),
        weights,
    )


def limits(
    goal: Goal,
    depth: int | None = None,
    nodes: int | None = None,
    seconds: float | None = None,
    lines: int = 1,
    solve_empties: int = 0,
) -> _core.Limits:
    return _core.Limits(
        goal,
        _optional_whole("depth", depth),
        _optional_whole("nodes", nodes, 63),
        seconds,
        whole("lines", lines),
        whole("solve_empties", solve_empties),
    )
