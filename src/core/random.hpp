#pragma once

#include <random>

#include "core/position.hpp"

namespace kaeshi::impl {

// The standard fixes this engine's output but not that of its distributions, so the helpers
// below keep a seed's results the same on every platform.
using Random = std::mt19937_64;

inline int randomBelow(Random& random, int bound) {
  return static_cast<int>(random() % static_cast<std::uint64_t>(bound));
}

// In [0, 1).
inline double randomFraction(Random& random) {
  return static_cast<double>(random() >> 11) * 0x1p-53;
}

// `set` must not be empty.
inline Square randomSquare(Random& random, Bitboard set) {
  for (int skip = randomBelow(random, count(set)); skip > 0; --skip) set &= set - 1;
  return firstSquare(set);
}

// Plays random moves from the start until `empties` squares are left. The mover may have to pass.
inline Position randomPosition(Random& random, int empties) {
  Position position = Position::start();
  while (position.emptyCount() > empties) {
    const Bitboard moves = legalMoves(position);
    if (moves != 0) {
      position = play(position, randomSquare(random, moves));
    } else {
      position = mustPass(position) ? position.passed() : Position::start();
    }
  }
  return position;
}

}  // namespace kaeshi::impl
