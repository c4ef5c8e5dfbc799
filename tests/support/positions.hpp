#pragma once

#include "core/random.hpp"

namespace kaeshi::impl {

// Discs dropped at random, each the mover's with the chance `share`. Play could rarely reach such
// a board: it has isolated empties, empty centres, many passes and early ends.
inline Position scatteredPosition(Random& random, int empties, double share) {
  Position position;
  while (position.emptyCount() > empties) {
    const Bitboard square = bit(randomSquare(random, position.empties()));
    (randomFraction(random) < share ? position.player : position.opponent) |= square;
  }
  return position;
}

// In equal parts: reached by play, the same with the wrong side to move, scattered evenly, and
// scattered with one side far ahead.
inline Position anyPosition(Random& random, int empties) {
  switch (randomBelow(random, 4)) {
    case 0:
      return randomPosition(random, empties);
    case 1:
      return randomPosition(random, empties).passed();
    case 2:
      return scatteredPosition(random, empties, 0.5);
    default:
      return scatteredPosition(random, empties, randomBelow(random, 2) == 0 ? 0.08 : 0.92);
  }
}

}  // namespace kaeshi::impl
