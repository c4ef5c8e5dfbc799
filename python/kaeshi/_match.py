"""A Python function against the levels."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field

from . import _arguments, _core
from ._board import PASS, Board, Color
from ._game import Game
from ._levels import Level

# Gives a legal move, as a name or a number. It is not asked when it must pass.
Player = Callable[[Board], str | int | None]


@dataclass(frozen=True)
class Match:
    """The player's results. After only wins or only losses, the rating and one end are infinite."""

    wins: int
    draws: int
    losses: int
    rating: float  # Elo, on the levels' scale
    rating_low: float  # with rating_high, the 95% interval
    rating_high: float
    games: tuple[Game, ...] = field(repr=False)  # the player is Black in the first of each pair
    levels: tuple[int, ...] = field(repr=False)  # the opponent in each game


def _play_out(game: Game, players: dict[Color, Player]) -> None:
    while legal := (board := game.board).legal_moves:
        move = PASS if legal == ("pass",) else players[board.to_move](board)
        try:
            if move is None:
                raise ValueError("that is not a move")
            game.play(move)
        except ValueError as error:
            raise ValueError(f"the player answered {move!r} to {board}: {error}") from None


def match(
    player: Player,
    level: int | Level | None = None,
    *,
    games: int = 100,
    plies: int = 8,
    seed: int | None = None,
) -> Match:
    """Rates `player` by games against a level; with none, against those that suit its results.

    Each opening, of `plies` random moves that leave a level game, is played with both colours, so
    `games` is rounded up to whole pairs. `player` runs on the caller's thread. What it raises ends
    the match, as does an illegal move, with ValueError.
    """
    if _arguments.whole("games", games) < 1:
        raise ValueError(f"games must be 1 or more, not {games}")
    seed = _arguments.seed(seed)
    openings = _core.Openings(_arguments.whole("plies", plies), seed)
    chance, ladder = random.Random(seed), _core.Ladder()
    played: list[Game] = []
    levels: list[int] = []
    half_points: list[int] = []
    for pair in range((games + 1) // 2):
        wanted = ladder.next_level() if level is None else level
        own_seed = chance.getrandbits(64)
        opponent = wanted if isinstance(wanted, Level) else Level(wanted, seed=own_seed)
        for is_black in (True, False):
            game = Game._around(openings.at(pair))
            black, white = (player, opponent.move) if is_black else (opponent.move, player)
            _play_out(game, {"black": black, "white": white})
            lead = (game.result or 0) * (1 if is_black else -1)
            played.append(game)
            levels.append(opponent.number)
            half_points.append((lead > 0) + (lead >= 0))
            ladder.add(opponent.number, half_points[-1])
    wins, draws, losses = map(half_points.count, (2, 1, 0))
    return Match(wins, draws, losses, *ladder.rating(), tuple(played), tuple(levels))
