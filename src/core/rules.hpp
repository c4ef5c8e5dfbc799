#pragma once

#include "core/cpu.hpp"
#include "core/position.hpp"

namespace kaeshi::impl {

// One instruction set's kernels, callable from ordinary code.
struct Rules {
  bool (*runsOnThisProcessor)();
  Bitboard (*legalMoves)(Position);
  Bitboard (*flips)(Position, Square);
  int (*lastFlipCount)(Bitboard player, Square);
  Bitboard (*stableDiscs)(Position);
  std::uint64_t (*perft)(Position, int depth);
};

KAESHI_DECLARE_PER_ISA(extern const Rules kRules)

inline const Rules& rulesFor(CpuPath path) { return KAESHI_FOR_PATH(path, kRules); }

inline const Rules& activeRules() {
  static const Rules& rules = rulesFor(activeCpuPath());
  return rules;
}

}  // namespace kaeshi::impl
