#include "api/classic_board.hpp"

#include "core/kernels.hpp"
#include "eval/pattern_update.hpp"

KAESHI_ISA_BEGIN
namespace {

int countDiscs(Bitboard discs) { return count(discs); }

int countFlips(Position position, Square square) { return count(flipsOf(position, square)); }

void refreshPatterns(ClassicFrame& frame) {
  frame.patterns = computePatterns<kClassicPatterns>(frame.discs[0], 1, frame.discs[1], 2);
  frame.hasPatterns = true;
}

template <bool WithPatterns>
int playClassic(ClassicFrame*& top, int side, Square square) {
  ClassicFrame& before = *top;
  const Position position = before.seenBy(side);
  const Bitboard flipped = flipsOf(position, square);
  if (flipped == 0) return 0;

  ClassicFrame& after = *++top;
  const Position next = position.played(square, flipped);
  after.discs[side] = next.opponent;
  after.discs[side ^ 1] = next.player;
  after.turnedByLastMove = count(flipped);
  after.hasPatterns = WithPatterns;
  if constexpr (WithPatterns) {
    if (!before.hasPatterns) refreshPatterns(before);
    // Black places the digit 1 and turns 2s into 1s; White places a 2 and does the reverse.
    after.patterns = updatePatterns<kClassicPatterns>(before.patterns, 1, square, side + 1, flipped,
                                                      2 * side - 1);
  }
  return after.turnedByLastMove;
}

}  // namespace

const ClassicKernels kClassicKernels{countDiscs, countFlips, playClassic<false>, playClassic<true>,
                                     refreshPatterns};

KAESHI_ISA_END
