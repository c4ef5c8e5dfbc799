#pragma once

// The rules as inline functions, for *.isa.cpp files, over the instruction set that the file is
// being compiled for.
//
// A set is switched on by a pragma in KAESHI_ISA_BEGIN and not by a compiler flag. An inline
// function from any other header is therefore always portable, and the linker cannot hand an AVX2
// copy of it to the portable path. So never #include between KAESHI_ISA_BEGIN and KAESHI_ISA_END.

#ifdef KAESHI_ISA_HEADER
#include KAESHI_ISA_HEADER
#else
#include "core/isa/portable.hpp"
#endif

#ifdef KAESHI_LANES_HEADER
#include KAESHI_LANES_HEADER
#else
#include "core/isa/one_lane.hpp"
#endif

KAESHI_ISA_BEGIN

inline Bitboard movesOf(Position position) {
  return movesOf(toVector(position.player), toVector(position.opponent), position.empties());
}

inline Bitboard flipsOf(Position position, Square square) {
  return toBitboard(flipsOf(toVector(position.player), toVector(position.opponent), square));
}

// How many discs turn when `square` is the only empty one.
inline int lastFlipCount(Bitboard player, Square square) {
  const Rays& rays = kRays[square];
  const auto& alongColumns = kLastFlipCounts[columnOf(square)];
  return alongColumns[(player >> (square & 56)) & 0xff] +
         kLastFlipCounts[rowOf(square)][packColumnA(player >> columnOf(square))] +
         alongColumns[packColumns(player & (rays.up[2] | rays.down[2]))] +
         alongColumns[packColumns(player & (rays.up[3] | rays.down[3]))];
}

KAESHI_ISA_END
