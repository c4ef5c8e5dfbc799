#pragma once

// What players see in a position besides its moves: stable discs, regions, parity and frontier.

#include <vector>

#include "core/position.hpp"

namespace kaeshi::impl {

// The discs of the side to move that can never turn again. It may miss some, and never errs.
Bitboard stableDiscs(Position position);

// The groups of empty squares that touch each other, in the order of their first squares.
std::vector<Bitboard> emptyRegions(Position position);

// The empty squares that are a region by themselves. Whoever plays one has the last move there.
constexpr Bitboard lonelyEmpties(Bitboard empties) { return empties & ~neighbours(empties); }

// The quarter of the board that holds the square: a cheap stand-in for its region.
constexpr Bitboard quadrantOf(Square square) { return Bitboard{0x0f0f0f0f} << (square & 0x24); }

// 1 if the area has an odd number of empties, so that whoever moves first there can move last.
constexpr int parity(Bitboard empties, Bitboard area) { return count(empties & area) & 1; }

// The empty squares beside these discs, where the other side may come to have moves.
constexpr Bitboard frontier(Bitboard discs, Bitboard empties) {
  return neighbours(discs) & empties;
}

}  // namespace kaeshi::impl
