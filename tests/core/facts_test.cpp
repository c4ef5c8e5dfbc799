#include "core/facts.hpp"

#include <gtest/gtest.h>

#include "support/positions.hpp"

namespace kaeshi::impl {
namespace {

bool touch(Square a, Square b) {
  return a != b && std::abs(columnOf(a) - columnOf(b)) <= 1 && std::abs(rowOf(a) - rowOf(b)) <= 1;
}

Bitboard plainRegion(Square square, Bitboard empties, Bitboard found = 0) {
  found |= bit(square);
  for (const Square next : SquaresOf(empties)) {
    if (touch(square, next) && !contains(found, next)) found = plainRegion(next, empties, found);
  }
  return found;
}

TEST(Facts, RegionsAreTheEmptiesThatTouch) {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const Position position = anyPosition(random, i % 30);
    std::vector<Bitboard> regions;
    Bitboard lonely = 0;
    for (const Square square : SquaresOf(position.empties())) {
      const Bitboard region = plainRegion(square, position.empties());
      if (firstSquare(region) == square) regions.push_back(region);
      if (count(region) == 1) lonely |= region;
    }
    ASSERT_EQ(emptyRegions(position), regions);
    ASSERT_EQ(lonelyEmpties(position.empties()), lonely);
  }
}

}  // namespace
}  // namespace kaeshi::impl
