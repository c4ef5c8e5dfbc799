"""Othello on plain sets of squares, sharing nothing with the engine."""

import random

DIRECTIONS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


def turned(player, opponent, square):
    if (player | opponent) >> square & 1:
        return 0
    discs = 0
    for step_x, step_y in DIRECTIONS:
        x, y, run = square % 8 + step_x, square // 8 + step_y, 0
        while 0 <= x < 8 and 0 <= y < 8 and opponent >> 8 * y + x & 1:
            run |= 1 << 8 * y + x
            x, y = x + step_x, y + step_y
        if 0 <= x < 8 and 0 <= y < 8 and player >> 8 * y + x & 1:
            discs |= run
    return discs


def children(player, opponent):
    """The position after each legal move; 64 is a forced pass."""
    after = {
        square: (opponent ^ discs, player | discs | 1 << square)
        for square in range(64)
        if (discs := turned(player, opponent, square))
    }
    if not after and any(turned(opponent, player, square) for square in range(64)):
        return {64: (opponent, player)}
    return after


def score(player, opponent):
    if after := children(player, opponent):
        return max(-score(*child) for child in after.values())
    own, other = player.bit_count(), opponent.bit_count()
    return 0 if own == other else 64 - 2 * other if own > other else 2 * own - 64


def scattered(count, most_empties):
    """Random discs, often with one side far ahead, which gives passes and finished games."""
    chance = random.Random(8)
    positions = []
    for _ in range(count):
        share, discs = chance.choice([0.05, 0.5, 0.5, 0.95]), [0, 0]
        for square in chance.sample(range(64), 64 - chance.randint(0, most_empties)):
            discs[chance.random() < share] |= 1 << square
        positions.append(tuple(discs))
    return positions
