#!/usr/bin/env python3
"""From nothing to a labelled data set, a toy policy fitted to it, and that policy's rating."""

import argparse

import kaeshi
import numpy as np
from kaeshi import batch

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("output", help="the .npz file to write")
parser.add_argument("--games", type=int, default=500, help="to learn from")
parser.add_argument("--match-games", type=int, default=100)
options = parser.parse_args()

# Each position of some games once, with a score for every move.
played = batch.every_position(kaeshi.generate(options.games, level=3, seed=1)).positions
positions = np.unique(batch.canonical(played[~batch.is_over(played)]).positions, axis=0)
labels = batch.analyze(positions, depth=4, solve_empties=10, all_moves=True, independent=True)
planes = batch.planes(positions)
np.savez(options.output, positions=positions, planes=planes, move_scores=labels.move_scores)
print(f"labelled {len(positions)} positions")

# The toy: play the square that loses the fewest discs on average.
losses = labels.scores[:, np.newaxis] - labels.move_scores
mean_loss = np.nansum(losses, axis=0) / np.maximum(np.isfinite(losses).sum(axis=0), 1)


def policy(board: kaeshi.Board) -> str:
    return min(board.legal_moves, key=lambda move: float(mean_loss[kaeshi.move_number(move)]))


result = kaeshi.match(policy, games=options.match_games, seed=1)
print(f"rating {result.rating:.0f} (95%: {result.rating_low:.0f} to {result.rating_high:.0f})")
