#include "core/turned_boards.hpp"

namespace kaeshi::impl {
namespace {

// Adds a square to all four boards.
void add(TurnedBoards& boards, Square square) {
  for (int axis = 0; axis < 4; ++axis) {
    boards[axis] |= Bitboard{byteOf(bit(square), axis)} << 8 * (placeOfLine(square, axis) & 7);
  }
}

// The closing's cell in the low or the high half of the line's byte.
constexpr unsigned cellAt(int place, int half) { return (1U << place) >> 1 << 4 * half; }

}  // namespace

constinit const std::array<TurnedMasks, kSquares> kTurnedMasks = [] {
  std::array<TurnedMasks, kSquares> all{};
  for (Square square = 0; square < kSquares; ++square) {
    for (int axis = 0; axis < 4; ++axis) {
      TurnedMasks::TwoAxes& half = all[square].halves[axis / 2];
      const Bitboard line = lineThrough(square, axis);
      half.place[axis % 2] = placeOfLine(square, axis);
      half.own[axis % 2] = byteOf(bit(square), axis);
      half.beside[axis % 2] = byteOf(line & kNeighbours[square], axis);
      half.closers[axis % 2] = byteOf(line & ~kNeighbours[square], axis);
    }
  }
  return all;
}();

ChangeTable::ChangeTable() {
  for (Square move = 0; move < kSquares; ++move) {
    for (int axis = 0; axis < 4; ++axis) {
      const unsigned own = byteOf(bit(move), axis);
      for (int closing = 0; closing < kPlacesInHalf * kPlacesInHalf; ++closing) {
        const unsigned closers =
            cellAt(closing % kPlacesInHalf, 0) | cellAt(closing / kPlacesInHalf, 1);
        const unsigned flipped = flipsInLine(closers, ~closers, firstSquare(own));
        TurnedBoards& changed = all_[move][axis][closing];
        add(changed, move);
        for (const Square square : SquaresOf(lineThrough(move, axis))) {
          if ((byteOf(bit(square), axis) & flipped) != 0) add(changed, square);
        }
      }
    }
  }
}

}  // namespace kaeshi::impl
