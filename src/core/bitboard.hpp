#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kaeshi::impl {

// a1 is 0, h1 is 7 and h8 is 63. As a move it may also be kPass or kNoMove.
using Square = int;
constexpr int kSquares = 64;
constexpr Square kPass = 64;
constexpr Square kNoMove = 65;

// A set of squares, one bit each.
using Bitboard = std::uint64_t;
constexpr Bitboard kAllSquares = ~Bitboard{0};
constexpr Bitboard kCorners = 0x8100000000000081;
constexpr Bitboard kEdges = 0xff818181818181ff;
constexpr Bitboard kColumnA = 0x0101010101010101;
constexpr Bitboard kInnerColumns = 0x7e7e7e7e7e7e7e7e;

constexpr int columnOf(Square square) { return square & 7; }
constexpr int rowOf(Square square) { return square >> 3; }
constexpr Square squareAt(int column, int row) { return row * 8 + column; }
constexpr Bitboard bit(Square square) { return Bitboard{1} << square; }
constexpr bool contains(Bitboard set, Square square) { return ((set >> square) & 1) != 0; }
constexpr int count(Bitboard set) { return std::popcount(set); }
constexpr Square firstSquare(Bitboard set) { return std::countr_zero(set); }

// The squares from `from`, itself excluded, to the edge of the board in one direction.
constexpr Bitboard ray(Square from, int columnStep, int rowStep) {
  Bitboard squares = 0;
  for (int column = columnOf(from) + columnStep, row = rowOf(from) + rowStep;
       column >= 0 && column < 8 && row >= 0 && row < 8; column += columnStep, row += rowStep) {
    squares |= bit(squareAt(column, row));
  }
  return squares;
}

// The wanted members of `set`, or all of it if it has none. A branch here would mispredict.
constexpr Bitboard preferring(Bitboard set, Bitboard wanted) {
  const Bitboard both = set & wanted;
  return both | (set & (0 - Bitboard{both == 0}));
}

// The squares that touch a square of the set.
constexpr Bitboard neighbours(Bitboard set) {
  const Bitboard beside = ((set << 1) & ~kColumnA) | ((set & ~kColumnA) >> 1);
  return beside | ((set | beside) << 8) | ((set | beside) >> 8);
}

// The set and every square that touches it.
constexpr Bitboard dilate(Bitboard set) { return set | neighbours(set); }

// for (Square square : SquaresOf(set)) visits the squares in rising order.
class SquaresOf {
 public:
  constexpr explicit SquaresOf(Bitboard set) : rest_(set) {}
  [[nodiscard]] constexpr SquaresOf begin() const { return *this; }
  [[nodiscard]] static constexpr SquaresOf end() { return SquaresOf(0); }
  constexpr Square operator*() const { return firstSquare(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const SquaresOf&) const = default;

 private:
  Bitboard rest_;
};

// "f5" in either case.
constexpr std::optional<Square> parseSquare(std::string_view name) {
  if (name.size() != 2) return std::nullopt;
  const int column = (name[0] | 0x20) - 'a';
  const int row = name[1] - '1';
  if (column < 0 || column > 7 || row < 0 || row > 7) return std::nullopt;
  return squareAt(column, row);
}

// "f5", "pass", or "-" for kNoMove.
inline std::string moveName(Square move) {
  if (move == kPass) return "pass";
  if (move == kNoMove) return "-";
  return {static_cast<char>('a' + columnOf(move)), static_cast<char>('1' + rowOf(move))};
}

}  // namespace kaeshi::impl
