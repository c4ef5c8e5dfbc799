#pragma once

#include "core/isa.hpp"
#include "core/lines.hpp"
#include "core/position.hpp"

KAESHI_ISA_BEGIN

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

inline Bitboard movesOf(Position position) {
  const auto [player, opponent] = position;
  const Bitboard inner = opponent & kInnerColumns;
  return position.empties() & (runEnds<1>(player, inner) | runEnds<8>(player, opponent) |
                               runEnds<9>(player, inner) | runEnds<7>(player, inner));
}

inline Bitboard flipsOf(Position position, Square square) {
  const Rays& rays = kRays[square];
  Bitboard flipped = 0;
  for (const Bitboard line : rays.up) {
    const Bitboard blockers = line & ~position.opponent;
    const Bitboard closer = blockers & (0 - blockers) & position.player;
    flipped |= line & (closer - static_cast<Bitboard>(closer != 0));
  }
  for (const Bitboard line : rays.down) {
    const Bitboard nearest = bit(63 - std::countl_zero((line & ~position.opponent) | 1));
    flipped |= line & (0 - 2 * (nearest & line & position.player));
  }
  return flipped;
}

inline int lastFlipCount(Bitboard player, Square square) {
  const Rays& rays = kRays[square];
  const auto& alongColumns = kLastFlipCounts[columnOf(square)];
  return alongColumns[(player >> (square & 56)) & 0xff] +
         kLastFlipCounts[rowOf(square)][packColumnA(player >> columnOf(square))] +
         alongColumns[packColumns(player & (rays.up[2] | rays.down[2]))] +
         alongColumns[packColumns(player & (rays.up[3] | rays.down[3]))];
}

KAESHI_ISA_END
