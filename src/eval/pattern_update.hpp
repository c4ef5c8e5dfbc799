#pragma once

// Keeps pattern states up to date from the squares that a move changes. For *.isa.cpp files.

#include <cstring>

#include "core/kernels.hpp"
#include "eval/pattern_set.hpp"

KAESHI_ISA_BEGIN

// Returns keep * before + onPlaced * (the weights of `placed`) + onChanged * (those of `changed`).
// It takes the same time whatever the move, with no branch to mispredict.
template <const auto& Set>
[[gnu::always_inline]] inline PatternLanes<Set.size()> updatePatterns(
    const PatternLanes<Set.size()>& before, int keep, Square placed, int onPlaced, Bitboard changed,
    int onChanged) {
  using Weights = PatternWeights<Set>;
  constexpr std::size_t kBytes = std::min(kVectorBytes, patternVectorBytes(Set.size()));
  typedef std::uint16_t States
      __attribute__((vector_size(kBytes)));  // NOLINT(modernize-use-using): GCC would drop the size
  PatternLanes<Set.size()> after;
#pragma GCC unroll 8
  for (std::size_t at = 0; at < after.lanes.size(); at += kBytes / 2) {
    States sum{};
    States part;
#pragma GCC unroll 8
    for (int row = 0; row < 8; ++row) {
      std::memcpy(&part, &Weights::kOfRow[row][(changed >> 8 * row) & 0xff].lanes[at], sizeof part);
      sum += part;
    }
    sum *= static_cast<std::uint16_t>(onChanged);
    std::memcpy(&part, &Weights::kOfSquare[placed].lanes[at], sizeof part);
    sum += part * static_cast<std::uint16_t>(onPlaced);
    std::memcpy(&part, &before.lanes[at], sizeof part);
    sum += part * static_cast<std::uint16_t>(keep);
    std::memcpy(&after.lanes[at], &sum, sizeof sum);
  }
  return after;
}

// The states from scratch, with the digit `first` on one set of squares and `second` on another.
template <const auto& Set>
inline PatternLanes<Set.size()> computePatterns(Bitboard firstSet, int first, Bitboard secondSet,
                                                int second) {
  const auto partial = updatePatterns<Set>({}, 0, 0, 0, firstSet, first);
  return updatePatterns<Set>(partial, 1, 0, 0, secondSet, second);
}

// Search keeps the states as the mover sees them, with 1 for its discs and -1 for the opponent's.
// Changing sides then only negates them, so one table serves both colours.
template <const auto& Set>
inline PatternLanes<Set.size()> moverPatterns(Position position) {
  return computePatterns<Set>(position.player, 1, position.opponent, -1);
}

template <const auto& Set>
inline PatternLanes<Set.size()> moverPatternsAfter(const PatternLanes<Set.size()>& before,
                                                   Square square, Bitboard flipped) {
  return updatePatterns<Set>(before, -1, square, -1, flipped, -2);
}

template <const auto& Set>
inline PatternLanes<Set.size()> moverPatternsAfterPass(const PatternLanes<Set.size()>& before) {
  return updatePatterns<Set>(before, -1, 0, 0, 0, 0);
}

KAESHI_ISA_END
