#pragma once

#include "core/isa.hpp"
#include "core/lines.hpp"
#include "core/position.hpp"

KAESHI_ISA_BEGIN

using Wide = Bitboard;

inline Wide widen(Bitboard set) { return set; }
inline Wide widenSquare(Square square) { return bit(square); }
inline Bitboard narrow(Wide set) { return set; }

// The squares just past a run of `opponent` that starts beside `player`, both ways along one axis.
template <int Step>
inline Bitboard runEnds(Bitboard player, Bitboard opponent) {
  const Bitboard pairsUp = opponent & (opponent << Step);
  const Bitboard pairsDown = pairsUp >> Step;
  Bitboard up = opponent & (player << Step);
  Bitboard down = opponent & (player >> Step);
  up |= opponent & (up << Step);
  down |= opponent & (down >> Step);
  for (int i = 0; i < 2; ++i) {
    up |= pairsUp & (up << 2 * Step);
    down |= pairsDown & (down >> 2 * Step);
  }
  return (up << Step) | (down >> Step);
}

inline Bitboard movesOf(Wide player, Wide opponent, Bitboard empties) {
  const Bitboard inner = opponent & kInnerColumns;
  return empties & (runEnds<1>(player, inner) | runEnds<8>(player, opponent) |
                    runEnds<9>(player, inner) | runEnds<7>(player, inner));
}

inline Wide flipsOf(Wide player, Wide opponent, Square square) {
  const Rays& rays = kRays[square];
  Bitboard flipped = 0;
  for (const Bitboard line : rays.up) {
    const Bitboard blockers = line & ~opponent;
    const Bitboard closer = blockers & (0 - blockers) & player;
    flipped |= line & (closer - static_cast<Bitboard>(closer != 0));
  }
  for (const Bitboard line : rays.down) {
    const Bitboard nearest = bit(63 - std::countl_zero((line & ~opponent) | 1));
    flipped |= line & (0 - 2 * (nearest & line & player));
  }
  return flipped;
}

KAESHI_ISA_END
