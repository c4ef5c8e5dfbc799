import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import get_args

from . import _arguments, _core
from ._arguments import Goal
from ._board import Board
from ._game import Game, as_board, as_game
from ._results import Line, Proof, Reason, Result, Review, ReviewedMove

_ANALYSIS_SECONDS = 1.0


def _result(raw: "_core._Result") -> Result:
    raw_lines, nodes, seconds, position_proof, position_depth, bounds = raw
    proofs = get_args(Proof)
    lines = tuple(
        Line(pv[0] if pv else None, score, proofs[proof], depth, pv)
        for score, proof, depth, pv in raw_lines
    )
    summary = replace(lines[0], proof=proofs[position_proof], depth=position_depth)
    return Result(**vars(summary), lines=lines, nodes=nodes, seconds=seconds, bounds=bounds)


class Engine:
    """Searches one position at a time, and keeps its hash table from one to the next.

    Searches release the GIL, and Ctrl-C interrupts them. A stopped search returns the best result
    known, labelled for what it is. By default it uses every core and 128 MB.
    """

    def __init__(
        self,
        *,
        threads: int | None = None,
        hash_megabytes: int | None = None,
        weights: _arguments.Path | None = None,
    ) -> None:
        self._options = _arguments.options(threads, hash_megabytes, weights)
        self._engine = _core.Engine(self._options)
        self._busy = threading.Lock()

    @contextmanager
    def _borrowed(self) -> Iterator[_core.Engine]:
        if not self._busy.acquire(blocking=False):
            raise RuntimeError("the engine is busy with another call; give each thread its own")
        try:
            yield self._engine
        finally:
            self._busy.release()

    def _search(
        self,
        position: Board | Game | str,
        limits: _core.Limits,
        stop: _core.Stop | None,
        on_progress: Callable[[Result], object] | None,
    ) -> Result:
        def report(raw: "_core._Result") -> None:
            if on_progress:
                on_progress(_result(raw))

        board = as_board(position)
        with self._borrowed() as engine:
            return _result(engine.search(board._raw, limits, stop, report if on_progress else None))

    def solve(
        self,
        position: Board | Game | str,
        *,
        outcome_only: bool = False,
        lines: int = 1,
        stop: _core.Stop | None = None,
        on_progress: Callable[[Result], object] | None = None,
    ) -> Result:
        """The exact score of the best `lines` moves, or only win, draw or loss."""
        goal = Goal.OUTCOME if outcome_only else Goal.EXACT
        return self._search(position, _arguments.limits(goal, lines=lines), stop, on_progress)

    def analyze(
        self,
        position: Board | Game | str,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
        lines: int = 1,
        stop: _core.Stop | None = None,
        on_progress: Callable[[Result], object] | None = None,
    ) -> Result:
        """Searches up to the first limit that it meets; with none, for one second."""
        if depth is None and nodes is None and seconds is None:
            seconds = _ANALYSIS_SECONDS
        limits = _arguments.limits(Goal.ANALYZE, depth, nodes, seconds, lines)
        return self._search(position, limits, stop, on_progress)

    def evaluate(self, position: Board | Game | str) -> float:
        """The static evaluation; the final score if the game is over."""
        with self._borrowed() as engine:
            return engine.evaluate(as_board(position)._raw)

    def review(
        self,
        game: Game | str,
        *,
        depth: int | None = None,
        seconds: float | None = None,
        stop: _core.Stop | None = None,
    ) -> Review:
        """What each move was worth. `seconds` is for the whole game; with no limit it is 2."""
        if depth is None and seconds is None:
            seconds = _core.REVIEW_SECONDS
        limits = _arguments.limits(Goal.ANALYZE, depth, seconds=seconds)
        native = as_game(game)._game
        with self._borrowed() as engine:
            raw = engine.review(native, self._options, limits, stop)
        moves, graph, decisive_ply, black_loss, white_loss, black_lessons, white_lessons = raw
        return Review(
            tuple(
                ReviewedMove(ply, *facts, tuple(Reason(*each) for each in reasons))
                for ply, (facts, reasons) in enumerate(moves, 1)
            ),
            tuple(graph),
            decisive_ply,
            {"black": black_loss, "white": white_loss},
            {"black": tuple(black_lessons), "white": tuple(white_lessons)},
        )

    def clear(self) -> None:
        """Forgets earlier searches."""
        with self._borrowed() as engine:
            engine.clear()
