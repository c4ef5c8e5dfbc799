import os
import warnings
from collections.abc import Callable, Iterator
from typing import Literal, get_args

from . import _arguments, _core
from ._board import Board, move_number

TextFormat = Literal["transcript", "board", "ggf", "sgf", "pgn", "json"]


class Game:
    """A game's main line. Variations and comments that were read are kept for write()."""

    def __init__(self, start: Board | None = None) -> None:
        self._game = _core.Game((start or Board())._raw)

    @staticmethod
    def _around(native: _core.Game) -> "Game":
        game = Game.__new__(Game)
        game._game = native
        return game

    @staticmethod
    def parse(text: str | bytes, *, encoding: str | None = None) -> "Game":
        """One game in any format, such as "f5d6c3". `encoding` is that of bytes."""
        stated = encoding if isinstance(text, bytes) else None
        return Game._around(_core.read_game(_arguments.text_bytes(text), stated or ""))

    @property
    def moves(self) -> tuple[str, ...]:
        """With the passes."""
        return self._game.moves()

    @property
    def boards(self) -> list[Board]:
        """The start, and the board after each of `moves`."""
        return [Board(*raw) for raw in self._game.boards()]

    @property
    def board(self) -> Board:
        """The last board."""
        return Board(*self._game.last_board())

    @property
    def headers(self) -> dict[str, str]:
        """Those of "black", "white", "event" and "date" that are known."""
        known = zip(("black", "white", "event", "date"), self._game.headers(), strict=True)
        return {key: text for key, text in known if text}

    @property
    def result(self) -> float | None:
        """Black's lead in discs, if the game is played out or its record says."""
        return self._game.black_lead()

    def play(self, move: str | int) -> None:
        """Adds a move, after the forced pass if one is due and was left out."""
        self._game.play(move_number(move))

    def write(self, format: TextFormat = "transcript") -> str:
        """The game as a file's text. It warns of whatever the format cannot hold."""
        if format not in get_args(TextFormat):
            raise ValueError(f"format must be one of {get_args(TextFormat)}, not {format!r}")
        data, losses = self._game.write(format)
        for loss in losses:
            warnings.warn(loss, stacklevel=2)
        return data.decode()

    def __reduce__(self) -> tuple[Callable[[bytes], "Game"], tuple[bytes]]:
        return Game.parse, (self._game.write("json")[0],)

    def __repr__(self) -> str:
        return f"<Game {' '.join(self.moves) or 'without moves'}>"

    def _repr_svg_(self) -> str:
        return self.board._repr_svg_()


def read_games(
    path: _arguments.Path, *, skip_bad: bool = False, encoding: str | None = None
) -> Iterator[Game]:
    """Streams a file in any format. A bad record raises ValueError, or with skip_bad warns."""
    os.stat(path)  # a missing file is an OSError, as everywhere in Python
    reader = _core.GameReader(path, encoding or "")
    while (record := reader.next()) is not None:
        if not isinstance(record, bytes):
            yield Game._around(record)
            continue
        message = f"{os.fspath(path)}: {record.decode(errors='replace')}"
        if not skip_bad:
            raise ValueError(message)
        warnings.warn(message, stacklevel=2)


def as_game(game: Game | str) -> Game:
    return game if isinstance(game, Game) else Game.parse(game)


def as_board(position: Board | Game | str) -> Board:
    if isinstance(position, Board):
        return position
    return position.board if isinstance(position, Game) else Board.parse(position)
