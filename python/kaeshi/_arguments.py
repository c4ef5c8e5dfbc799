"""Turns callers' values into those that the compiled module takes and checks."""

import operator
import secrets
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


def optional_whole(name: str, value: int | None, bits: int = 31) -> int | None:
    return None if value is None else whole(name, value, bits)


def seed(value: int | None) -> int:
    """A random one for None."""
    number = secrets.randbits(32) if value is None else whole("seed", value, 64)
    if number < 0:
        raise ValueError(f"seed must be 0 or more, not {number}")
    return number


def text_bytes(text: str | bytes) -> bytes:
    if not isinstance(text, str | bytes):
        raise TypeError(f"expected text, not {type(text).__name__}")
    return text.encode() if isinstance(text, str) else text


def options(
    threads: int | None, hash_megabytes: int | None = None, weights: Path | None = None
) -> _core.Options:
    return _core.Options(
        optional_whole("threads", threads),
        optional_whole("hash_megabytes", hash_megabytes),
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
        optional_whole("depth", depth),
        optional_whole("nodes", nodes, 63),
        seconds,
        whole("lines", lines),
        whole("solve_empties", solve_empties),
    )
