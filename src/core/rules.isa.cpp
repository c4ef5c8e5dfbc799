#include "core/rules.hpp"

#include "core/kernels.hpp"
#include "core/stability.hpp"

KAESHI_ISA_BEGIN
namespace {

std::uint64_t countLeaves(Position position, int depth) {
  if (depth <= 0) return 1;
  const Bitboard moves = movesOf(position);
  if (moves == 0) {
    return movesOf(position.passed()) == 0 ? 1 : countLeaves(position.passed(), depth - 1);
  }
  if (depth == 1) return count(moves);
  std::uint64_t leaves = 0;
  for (const Square square : SquaresOf(moves)) {
    leaves += countLeaves(position.played(square, flipsOf(position, square)), depth - 1);
  }
  return leaves;
}

}  // namespace

constinit const Rules kRules{runsOnThisProcessor, movesOf,       flipsOf,
                             lastFlipCount,       stableDiscsOf, countLeaves};

KAESHI_ISA_END
