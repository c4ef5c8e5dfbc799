#!/usr/bin/env python3
"""Makes a data set from games: positions, their pattern features and their exact scores."""

import argparse

import kaeshi
import numpy as np


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", help="a file of games in any format")
    parser.add_argument("output", help="the .npz file to write")
    parser.add_argument("--empties", type=int, default=14)
    options = parser.parse_args()

    boards = (
        board
        for game in kaeshi.read_games(options.games, skip_bad=True)
        for board in game.boards
        if board.empties == options.empties
    )
    positions = np.unique(kaeshi.batch.pack(boards), axis=0)
    scores, moves = kaeshi.batch.solve(positions)
    features = kaeshi.batch.patterns(positions)
    np.savez(options.output, positions=positions, features=features, scores=scores, moves=moves)
    print(f"labelled {len(positions)} positions")


if __name__ == "__main__":
    main()
