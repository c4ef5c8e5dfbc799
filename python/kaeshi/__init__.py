"""The Kaeshi Othello engine.

>>> import kaeshi
>>> board = "O-XXX-OXOOOXXOOOOOXOOXOOOXXOXXOO-XXOXXOO-XOOXXX--OOOOOX-OOOOOOOX O"
>>> result = kaeshi.Engine().solve(board)
>>> result.move, result.score
('f1', 4.0)
"""

from . import batch
from ._board import NO_MOVE, PASS, Board, Color, move_name, move_number
from ._core import VERSION, Stop
from ._engine import Engine
from ._game import Game, read_games
from ._results import Line, Result, Review, ReviewedMove

__version__ = VERSION
__all__ = [
    "NO_MOVE",
    "PASS",
    "Board",
    "Color",
    "Engine",
    "Game",
    "Line",
    "Result",
    "Review",
    "ReviewedMove",
    "Stop",
    "batch",
    "move_name",
    "move_number",
    "read_games",
]
