"""Opponents of known strength, what people play, and games in bulk."""

import threading
from collections.abc import Iterable, Iterator

from . import _arguments, _core
from ._batch_labels import predict as predict_rows
from ._batch_positions import pack
from ._board import NO_MOVE, Board, move_name, move_number
from ._game import Game, as_board, as_game


class Level:
    """A sparring level, from 1, a beginner, to 10. A seed repeats its moves."""

    def __init__(self, number: int, *, seed: int | None = None) -> None:
        self.number = _arguments.whole("level", number)
        self.name, self.discs_lost_per_game, self.rating = _core.describe_level(self.number)
        self._level = _core.Level(self.number, _arguments.seed(seed))
        self._busy = threading.Lock()

    def move(self, position: Board | Game | str) -> str | None:
        """One of the legal moves; None if the game is over."""
        board = as_board(position)
        with self._busy:
            move = self._level.move(board._raw)
        return None if move == NO_MOVE else move_name(move)

    def __repr__(self) -> str:
        return f"Level({self.number})"


def predict(
    position: Board | Game | str, *, level: int = _core.TOURNAMENT_LEVEL
) -> dict[str, float]:
    """The chance that a person of that level plays each legal move, the likeliest first."""
    board = as_board(position)
    row = predict_rows(pack([board]), level=level, threads=1)[0]
    chances = {move: float(row[move_number(move)]) for move in board.legal_moves}
    return dict(sorted(chances.items(), key=lambda item: -item[1]))


def _add_starts(recipe: _core.Recipe, openings: Iterable[Board | Game | str]) -> None:
    if isinstance(openings, str):
        raise ValueError("openings takes a list of games or boards, not one string")
    index = None
    for index, opening in enumerate(openings):
        try:
            game = Game(opening) if isinstance(opening, Board) else as_game(opening)
            recipe.add_start(game._game)
        except ValueError as error:
            raise ValueError(f"opening {index}: {error}") from None
    if index is None:
        raise ValueError("there is no opening to play")


def generate(
    games: int,
    *,
    level: int | None = None,
    depth: int | None = None,
    temperature: float | None = None,
    plies: int = 0,
    openings: Iterable[Board | Game | str] | None = None,
    seed: int | None = None,
    threads: int | None = None,
    weights: _arguments.Path | None = None,
) -> Iterator[Game]:
    """Streams varied games of a level against itself: those of `kaeshi generate --no-book`.

    With `depth`, a search scores the moves instead, and one that is `temperature` discs worse is e
    times less likely. A game opens with `plies` random moves that leave it level, or with the next
    of `openings`. A seed gives the same games on any number of threads.
    """
    count = _arguments.whole("games", games, 63)
    if count < 0:
        raise ValueError(f"games must be 0 or more, not {count}")
    if plies and openings is not None:
        raise ValueError("give plies or openings, not both")
    recipe = _core.Recipe(
        _arguments.optional_whole("level", level),
        _arguments.optional_whole("depth", depth),
        temperature,
        _arguments.whole("plies", plies),
        _arguments.seed(seed),
    )
    if openings is not None:
        _add_starts(recipe, openings)
    source = _core.GameSource(recipe, _arguments.options(threads, weights=weights), count)
    return (Game._around(game) for some in iter(source.next, []) for game in some)
