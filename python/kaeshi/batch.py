"""Many positions at once, as NumPy arrays.

A position is two uint64 sets, the mover's discs and then the opponent's, so an array of them has
the shape (..., 2). Every call releases the GIL, uses every core unless `threads` is given, and can
be interrupted with Ctrl-C.
"""

from ._batch_labels import (
    Analyses,
    MoveAnalyses,
    MoveSolutions,
    Solutions,
    analyze,
    evaluate,
    predict,
    solve,
)
from ._batch_positions import (
    GamePositions,
    empties,
    every_position,
    final_score,
    is_over,
    legal_moves,
    must_pass,
    pack,
    patterns,
    planes,
    play,
)
from ._batch_symmetry import (
    Canonical,
    canonical,
    inverse,
    transform,
    transform_move_scores,
    transform_moves,
)

__all__ = [
    "Analyses",
    "Canonical",
    "GamePositions",
    "MoveAnalyses",
    "MoveSolutions",
    "Solutions",
    "analyze",
    "canonical",
    "empties",
    "evaluate",
    "every_position",
    "final_score",
    "inverse",
    "is_over",
    "legal_moves",
    "must_pass",
    "pack",
    "patterns",
    "planes",
    "play",
    "predict",
    "solve",
    "transform",
    "transform_move_scores",
    "transform_moves",
]
