#pragma once

// Tables about the lines through a square, shared by the kernels of every instruction set.

#include <array>

#include "core/bitboard.hpp"

namespace kaeshi::impl {

// Index 0 to 3 are the axes whose squares lie 1, 8, 9 and 7 bits apart.
struct alignas(64) Rays {
  std::array<Bitboard, 4> up;    // towards higher bits
  std::array<Bitboard, 4> down;  // towards lower bits
};

inline constexpr std::array<Rays, kSquares> kRays = [] {
  std::array<Rays, kSquares> rays{};
  for (Square from = 0; from < kSquares; ++from) {
    rays[from] = {{ray(from, 1, 0), ray(from, 0, 1), ray(from, 1, 1), ray(from, -1, 1)},
                  {ray(from, -1, 0), ray(from, 0, -1), ray(from, -1, -1), ray(from, 1, -1)}};
  }
  return rays;
}();

// A vector is filled faster from memory than from a shifted register.
inline constexpr std::array<Bitboard, kSquares> kSquareBits = [] {
  std::array<Bitboard, kSquares> bits{};
  for (Square square = 0; square < kSquares; ++square) bits[square] = bit(square);
  return bits;
}();

inline constexpr std::array<Bitboard, kSquares> kNeighbours = [] {
  std::array<Bitboard, kSquares> all{};
  for (Square square = 0; square < kSquares; ++square) all[square] = neighbours(bit(square));
  return all;
}();

// The discs that turn when the owner of `mine` plays at `place` on a line of `length` cells.
constexpr unsigned flipsInLine(unsigned mine, unsigned theirs, int place, int length = 8) {
  unsigned flipped = 0;
  for (const int step : {-1, 1}) {
    unsigned run = 0;
    for (int cell = place + step; cell >= 0 && cell < length; cell += step) {
      if (((mine >> cell) & 1) != 0) flipped |= run;
      if (((theirs >> cell) & 1) == 0) break;
      run |= 1U << cell;
    }
  }
  return flipped;
}

// [place][the mover's discs]: how many discs turn on a line that is full but for `place`.
inline constexpr auto kLastFlipCounts = [] {
  std::array<std::array<std::uint8_t, 256>, 8> counts{};
  for (int place = 0; place < 8; ++place) {
    for (unsigned mine = 0; mine < 256; ++mine) {
      counts[place][mine] = static_cast<std::uint8_t>(count(flipsInLine(mine, ~mine, place)));
    }
  }
  return counts;
}();

// Column A as a byte, row 1 lowest.
constexpr unsigned packColumnA(Bitboard set) {
  return static_cast<unsigned>(((set & kColumnA) * 0x0102040810204080) >> 56);
}

// The inverse of packColumnA.
constexpr Bitboard unpackColumnA(unsigned line) {
  return ((Bitboard{line & 0x7f} * 0x0002040810204081) & kColumnA) | (Bitboard{line & 0x80} << 49);
}

// A set with at most one square in each column, as a byte of columns.
constexpr unsigned packColumns(Bitboard set) {
  return static_cast<unsigned>((set * kColumnA) >> 56);
}

// [mine * 256 + theirs]: the discs of `mine` on an edge that no sequence of moves can turn.
extern const std::array<std::uint8_t, 65536> kStableEdges;

}  // namespace kaeshi::impl
