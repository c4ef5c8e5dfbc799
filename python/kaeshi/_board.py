import operator
from dataclasses import dataclass
from typing import Literal

from . import _arguments, _core, _drawing

Color = Literal["black", "white"]

PASS = 64
NO_MOVE = 65


def move_number(move: str | int) -> int:
    """0 for "a1", 7 for "h1", 63 for "h8" and PASS for "pass". A number is left as it is."""
    if isinstance(move, str):
        return _core.parse_move(move.encode())
    return _arguments.whole("a move", move)


def move_name(move: int) -> str:
    """The reverse of move_number; "-" for NO_MOVE."""
    return _core.move_name(_arguments.whole("a move", move))


@dataclass(frozen=True, repr=False)
class Board:
    """A position, by default the first. Bit N of `black` and `white` stands for square N."""

    black: int = _core.START[0]
    white: int = _core.START[1]
    to_move: Color = "black"

    def __post_init__(self) -> None:
        for name in ("black", "white"):
            discs = operator.index(getattr(self, name))
            if not 0 <= discs < 1 << 64:
                raise ValueError(f"{name} must be from 0 to 2**64 - 1, not {discs}")
            object.__setattr__(self, name, discs)
        _core.board_text(self._raw)  # checks the rest

    @staticmethod
    def parse(text: str | bytes) -> "Board":
        """A board string, or the last position of moves or of one game in any format."""
        return Board(*_core.read_game(_arguments.text_bytes(text), "").last_board())

    @property
    def _raw(self) -> tuple[int, int, Color]:
        return self.black, self.white, self.to_move

    @property
    def empties(self) -> int:
        return 64 - (self.black | self.white).bit_count()

    @property
    def legal_moves(self) -> tuple[str, ...]:
        """("pass",) when the side to move must pass, and () when the game is over."""
        return _core.legal_moves(self._raw)

    @property
    def is_over(self) -> bool:
        return not self.legal_moves

    @property
    def final_score(self) -> int:
        """For the side to move, if the game ended here. Empty squares go to the winner."""
        return _core.final_score(self._raw)

    def played(self, move: str | int) -> "Board":
        """The board after one of legal_moves."""
        return Board(*_core.play(self._raw, move_number(move)))

    def __str__(self) -> str:
        return _core.board_text(self._raw)

    def __repr__(self) -> str:
        return f"Board.parse({str(self)!r})"

    def _repr_svg_(self) -> str:
        state = "Game over" if self.is_over else f"{self.to_move.title()} to move"
        caption = f"{state}, {self.black.bit_count()}-{self.white.bit_count()}"
        return _drawing.board_svg(str(self), set(map(move_number, self.legal_moves)), caption)
