#pragma once

// Tables for "line form", in which a square is known by its four lines, a byte each: its row, its
// column, and its two diagonals, as in Rays. A cell's bit is its column, or in a column its row.
// core/isa/avx2_lines.hpp plays in that form.

#include "core/lines.hpp"

namespace kaeshi::impl {

using LineBytes = std::array<std::uint8_t, 4>;

// A "joint" lies between two cells of a line, and has the bit of the higher one. A run of discs
// beside a square ends at the first joint where the colour changes.
struct alignas(16) LinesOfSquare {
  LineBytes own;     // the square itself
  LineBytes joints;  // all but the two beside it
};

// How the lines of one square bear on those of another. Each line of the other crosses three of
// ours: index i is for the crossing with our line that comes i + 1 places later, cyclically.
struct alignas(64) Crossings {
  struct From {
    LineBytes shared;  // all ones for a line that the squares share
    std::array<LineBytes, 3> cell;
  };
  struct To {
    LineBytes joints;  // ours that are short of the other square
    std::array<LineBytes, 3> cell;
  };
  // From the first square to the second, and then back.
  std::array<From, 2> from;
  std::array<To, 2> to;
};

// The cells of each line, once the board is shifted left so that the square's column is the last.
// Only the column's own lane is shifted.
struct alignas(64) LineMasks {
  std::array<Bitboard, 4> shifts;
  std::array<Bitboard, 4> cells;
};

extern const std::array<LineMasks, kSquares> kLineMasks;
extern const std::array<LinesOfSquare, kSquares> kLinesOfSquares;

// Compilers take seconds over a table of this size, so it is filled on first use.
class CrossingTable {
 public:
  static const CrossingTable& get() {
    static const CrossingTable table;
    return table;
  }

  [[nodiscard]] const Crossings& between(Square first, Square second) const {
    return all_[first][second];
  }

 private:
  CrossingTable();

  std::array<std::array<Crossings, kSquares>, kSquares> all_{};
};

}  // namespace kaeshi::impl
