#pragma once

// Tables for "line form", in which a square is known by its four lines, a byte each: its row, its
// column, and its two diagonals, as in Rays. A cell's bit is its column, or in a column its row.
// core/isa/avx2_lines.hpp plays in that form.

#include "core/lines.hpp"

namespace kaeshi::impl {

using LineBytes = std::array<std::uint8_t, 4>;

constexpr Bitboard lineThrough(Square square, int axis) {
  return kRays[square].up[axis] | kRays[square].down[axis];
}

// Of cells that all lie on one line.
constexpr std::uint8_t byteOf(Bitboard cells, int axis) {
  if (cells == 0) return 0;
  const int column = columnOf(firstSquare(cells));
  return static_cast<std::uint8_t>(axis == 1 ? packColumnA(cells >> column) : packColumns(cells));
}

// Which byte holds the line, in its half of four turned boards (core/turned_boards.hpp).
constexpr std::uint8_t placeOfLine(Square square, int axis) {
  const int row = rowOf(square);
  const int column = columnOf(square);
  return static_cast<std::uint8_t>(axis % 2 * 8 +
                                   (std::array{row, column, row - column, row + column}[axis] & 7));
}

// A "joint" lies between two cells of a line, and has the bit of the higher one. A run of discs
// beside a square ends at the first joint where the colour changes.
struct alignas(16) LinesOfSquare {
  LineBytes own;     // the square itself
  LineBytes joints;  // all but the two beside it
  LineBytes places;  // as placeOfLine has them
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
