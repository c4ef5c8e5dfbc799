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
from ._levels import Level, generate, predict
from ._match import Match, match
from ._results import Line, Reason, Result, Review, ReviewedMove

__version__ = VERSION
__all__ = [
    "NO_MOVE",
    "PASS",
    "Board",
    "Color",
    "Engine",
    "Game",
    "Level",
    "Line",
    "Match",
    "Reason",
    "Result",
    "Review",
    "ReviewedMove",
    "Stop",
    "batch",
    "generate",
    "match",
    "move_name",
    "move_number",
    "predict",
    "read_games",
]
