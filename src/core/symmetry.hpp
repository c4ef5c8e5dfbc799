#pragma once

#include "core/position.hpp"

namespace kaeshi::impl {

// One of the board's eight symmetries, 0 to 7: bit 0 mirrors the columns, then bit 1 mirrors the
// rows, then bit 2 swaps rows with columns. 0 changes nothing.
using Symmetry = int;
constexpr int kSymmetries = 8;

constexpr Symmetry inverse(Symmetry symmetry) {
  // Only the two quarter turns are not their own inverse.
  return symmetry == 5 || symmetry == 6 ? symmetry ^ 3 : symmetry;
}

// kPass and kNoMove stay as they are.
constexpr Square transformSquare(Square square, Symmetry symmetry) {
  if (square >= kSquares) return square;
  const int column = (symmetry & 1) != 0 ? 7 - columnOf(square) : columnOf(square);
  const int row = (symmetry & 2) != 0 ? 7 - rowOf(square) : rowOf(square);
  return (symmetry & 4) != 0 ? column * 8 + row : row * 8 + column;
}

// Exchanges the bits of `mask` with those `distance` above them.
constexpr Bitboard swapBits(Bitboard set, Bitboard mask, int distance) {
  const Bitboard differing = (set ^ (set >> distance)) & mask;
  return set ^ differing ^ (differing << distance);
}

constexpr Bitboard transformSet(Bitboard set, Symmetry symmetry) {
  if ((symmetry & 1) != 0) {
    set = swapBits(set, 0x5555555555555555, 1);
    set = swapBits(set, 0x3333333333333333, 2);
    set = swapBits(set, 0x0f0f0f0f0f0f0f0f, 4);
  }
  if ((symmetry & 2) != 0) set = __builtin_bswap64(set);
  if ((symmetry & 4) != 0) {
    set = swapBits(set, 0x00aa00aa00aa00aa, 7);
    set = swapBits(set, 0x0000cccc0000cccc, 14);
    set = swapBits(set, 0x00000000f0f0f0f0, 28);
  }
  return set;
}

constexpr Position transform(Position position, Symmetry symmetry) {
  return {transformSet(position.player, symmetry), transformSet(position.opponent, symmetry)};
}

// `move` and its mirror images: the squares that the position's own symmetries take it to. They
// are all worth the same.
constexpr Bitboard mirrorImages(Position position, Square move) {
  Bitboard images = 0;
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    if (transform(position, symmetry) == position) images |= bit(transformSquare(move, symmetry));
  }
  return images;
}

struct Canonical {
  Position position;  // the least (player, opponent) pair of the eight
  Symmetry symmetry;  // takes the given position to it
};

constexpr Canonical canonical(Position position) {
  Canonical least{position, 0};
  for (Symmetry symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    const Position image = transform(position, symmetry);
    if (image < least.position) least = {image, symmetry};
  }
  return least;
}

}  // namespace kaeshi::impl
