"""What an engine answers. Scores are in discs for the side to move, unless said otherwise."""

from dataclasses import dataclass, field
from typing import Literal

from ._board import Color

Proof = Literal["estimate", "selective", "outcome", "exact"]


@dataclass(frozen=True)
class Line:
    """A move's score. With the proof "outcome" it is a bound: at least this win, or this loss."""

    move: str | None  # None when the game is over
    score: float
    proof: Proof
    depth: int
    pv: tuple[str, ...]  # starts with `move` and includes passes

    @property
    def exact(self) -> bool:
        return self.proof == "exact"


@dataclass(frozen=True)
class Result(Line):
    """The best line, with every line that was asked for, best first.

    `proof`, `exact` and `depth` are the position's: its best line may be solved while a better move
    is not.
    """

    lines: tuple[Line, ...]
    nodes: int
    seconds: float
    bounds: tuple[int, int] = (-64, 64)  # the exact score is proved to lie between these


@dataclass(frozen=True)
class Reason:
    """A fact that holds after the played move and not after the best, or the other way round."""

    kind: str
    text: str
    squares: tuple[str, ...]


@dataclass(frozen=True)
class ReviewedMove:
    ply: int  # from 1, passes not counted
    side: Color
    move: str
    score: float
    best_score: float
    best_line: tuple[str, ...]
    loss: float
    exact: bool
    verdict: str  # "best", "good", "inaccuracy", "mistake" or "blunder"
    refutation: tuple[str, ...] = ()  # the best line after `move`, the opponent's move first
    reasons: tuple[Reason, ...] = ()  # of an inaccuracy or worse; none if it is only calculation

    @property
    def best_move(self) -> str:
        return self.best_line[0]


@dataclass(frozen=True)
class Review:
    moves: tuple[ReviewedMove, ...]
    graph: tuple[float, ...]  # for Black: at the start, then after each of `moves`
    decisive_ply: int | None  # the last move that changed the expected winner
    loss: dict[Color, float]
    lessons: dict[Color, tuple[int, ...]] = field(default_factory=dict)  # plies, most useful first
