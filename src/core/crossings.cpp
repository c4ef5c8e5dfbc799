#include "core/crossings.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::uint8_t jointsOf(Bitboard cells, int axis) {
  return byteOf(cells, axis) & byteOf(cells, axis) << 1;
}

void describeCrossings(Square ours, Square other, Crossings::From& from, Crossings::To& to) {
  for (int axis = 0; axis < 4; ++axis) {
    const bool shared = contains(lineThrough(ours, axis), other);
    const Bitboard behind = (other > ours ? kRays[other].up : kRays[other].down)[axis] | bit(other);
    from.shared[axis] = shared ? 0xff : 0;
    to.joints[axis] = jointsOf(lineThrough(ours, axis) & ~(shared ? behind : 0), axis);
    for (int i = 0; i < 3; ++i) {
      const int ourAxis = (axis + i + 1) % 4;
      const Bitboard cell = lineThrough(ours, ourAxis) & lineThrough(other, axis);
      if (cell == 0) continue;
      from.cell[i][axis] = byteOf(cell, ourAxis);
      to.cell[i][axis] = byteOf(cell, axis);
    }
  }
}

}  // namespace

constinit const std::array<LinesOfSquare, kSquares> kLinesOfSquares = [] {
  std::array<LinesOfSquare, kSquares> all{};
  for (Square square = 0; square < kSquares; ++square) {
    for (int axis = 0; axis < 4; ++axis) {
      all[square].places[axis] = placeOfLine(square, axis);
      all[square].own[axis] = byteOf(bit(square), axis);
      all[square].joints[axis] = jointsOf(lineThrough(square, axis), axis);
    }
  }
  return all;
}();

CrossingTable::CrossingTable() {
  for (Square first = 0; first < kSquares; ++first) {
    for (Square second = 0; second < kSquares; ++second) {
      if (first == second) continue;
      Crossings& there = all_[first][second];
      describeCrossings(first, second, there.from[0], there.to[0]);
      all_[second][first].from[1] = there.from[0];
      all_[second][first].to[1] = there.to[0];
    }
  }
}

}  // namespace kaeshi::impl
