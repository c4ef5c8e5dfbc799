#pragma once

// What lies behind the Board of <kaeshi/board.h>.

#include "core/cpu.hpp"
#include "core/position.hpp"
#include "eval/classic_patterns.hpp"

namespace kaeshi::impl {

// The board after some number of moves. Each move makes a new one, so that taking it back is free.
struct ClassicFrame {
  PatternLanes<kClassicPatterns.size()> patterns;
  // Black's, then White's: a `side` is an index into these.
  std::array<Bitboard, 2> discs{};
  int turnedByLastMove = 0;
  // False after a move that did no pattern work.
  bool hasPatterns = false;

  [[nodiscard]] Position seenBy(int side) const { return {discs[side], discs[side ^ 1]}; }
};

// One instruction set's share of the work. Squares must be empty.
struct ClassicKernels {
  int (*countDiscs)(Bitboard);
  int (*countFlips)(Position, Square);
  // Both return the discs turned, and if there are any, fill the frame after `top` and move to it.
  int (*play)(ClassicFrame*& top, int side, Square);
  int (*playWithPatterns)(ClassicFrame*& top, int side, Square);
  // Not returned by value: GCC 12 does not align a portable caller's return slot for AVX2.
  void (*refreshPatterns)(ClassicFrame&);
};

KAESHI_DECLARE_PER_ISA(extern const ClassicKernels kClassicKernels)

}  // namespace kaeshi::impl

struct KaeshiBoard {
  explicit KaeshiBoard(kaeshi::impl::CpuPath path);
  KaeshiBoard(const KaeshiBoard&) = delete;
  KaeshiBoard& operator=(const KaeshiBoard&) = delete;

  // The start, and one frame for each of the 60 squares that a move can fill.
  std::array<kaeshi::impl::ClassicFrame, 61> frames{};
  kaeshi::impl::ClassicFrame* top = frames.data();
  kaeshi::impl::ClassicKernels kernels;
};
