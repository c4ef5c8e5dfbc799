#pragma once

// A set of squares held four times, turned so that the lines of one axis are its bytes. Any line of
// the board is then one byte, in line form (core/crossings.hpp), and a shuffle fetches many at
// once. Two diagonals share a byte, the one carrying on where the other leaves the board.

#include "core/crossings.hpp"

namespace kaeshi::impl {

struct alignas(32) TurnedBoards : std::array<Bitboard, 4> {};

// What a search needs to know of a square's lines: the first two axes, and then the other two.
struct alignas(32) TurnedMasks {
  struct alignas(16) TwoAxes {
    using Bytes = std::array<std::uint8_t, 2>;
    Bytes place;    // as placeOfLine has it
    Bytes own;      // the square itself
    Bytes beside;   // the cells next to it
    Bytes closers;  // all the others, where a disc could close a run
  };
  std::array<TwoAxes, 2> halves;
};

extern const std::array<TurnedMasks, kSquares> kTurnedMasks;

// The discs that close a move's runs on one line are at least four cells apart, so each half of the
// byte holds one at most. The two places, 1 to 4 or 0 for none, make the line's "closing".
constexpr int kPlacesInHalf = 5;

// The squares that a move changes. It is filled on first use, as CrossingTable is.
class ChangeTable {
 public:
  using OfSquare = std::array<std::array<TurnedBoards, kPlacesInHalf * kPlacesInHalf>, 4>;

  static const ChangeTable& get() {
    static const ChangeTable table;
    return table;
  }

  // By axis and closing. Each holds the move's own square too.
  [[nodiscard]] const OfSquare& of(Square move) const { return all_[move]; }

 private:
  ChangeTable();

  std::array<OfSquare, kSquares> all_{};
};

}  // namespace kaeshi::impl
