#pragma once

// Plain C++, for any processor. Every other header in this folder supplies the same operations,
// with the same results to the bit; this one says what they mean.

#include <algorithm>
#include <cstring>

#include "core/lines.hpp"
#include "core/position.hpp"

// Code between these two is compiled once for each instruction set, in a namespace of its own.
#define KAESHI_ISA_BEGIN namespace kaeshi::impl::portable {
#define KAESHI_ISA_END }

namespace kaeshi::impl::portable {

// The build reads this line, and pads shared data to the widest of the sets.
constexpr std::size_t kVectorBytes = 16;

inline bool runsOnThisProcessor() { return true; }

}  // namespace kaeshi::impl::portable

KAESHI_ISA_BEGIN

// A set of squares, in the form that movesOf and flipsOf work on.
using VectorSet = Bitboard;

inline VectorSet toVector(Bitboard set) { return set; }
inline VectorSet vectorOfSquare(Square square) { return bit(square); }
inline Bitboard toBitboard(VectorSet set) { return set; }

// The squares just past a run of `opponent` that starts beside `player`, both ways along one axis.
template <int Step>
inline Bitboard runEnds(Bitboard player, Bitboard opponent) {
  const Bitboard pairsUp = opponent & (opponent << Step);
  const Bitboard pairsDown = pairsUp >> Step;
  Bitboard up = opponent & (player << Step);
  Bitboard down = opponent & (player >> Step);
  up |= opponent & (up << Step);
  down |= opponent & (down >> Step);
  for (int i = 0; i < 2; ++i) {
    up |= pairsUp & (up << 2 * Step);
    down |= pairsDown & (down >> 2 * Step);
  }
  return (up << Step) | (down >> Step);
}

// The legal moves.
inline Bitboard movesOf(VectorSet player, VectorSet opponent, Bitboard empties) {
  const Bitboard inner = opponent & kInnerColumns;
  return empties & (runEnds<1>(player, inner) | runEnds<8>(player, opponent) |
                    runEnds<9>(player, inner) | runEnds<7>(player, inner));
}

// The discs that a move on an empty square turns.
inline VectorSet flipsOf(VectorSet player, VectorSet opponent, Square square) {
  const Rays& rays = kRays[square];
  Bitboard flipped = 0;
  for (const Bitboard line : rays.up) {
    const Bitboard blockers = line & ~opponent;
    const Bitboard closer = blockers & (0 - blockers) & player;
    flipped |= line & (closer - static_cast<Bitboard>(closer != 0));
  }
  for (const Bitboard line : rays.down) {
    const Bitboard nearest = bit(63 - std::countl_zero((line & ~opponent) | 1));
    flipped |= line & (0 - 2 * (nearest & line & player));
  }
  return flipped;
}

// A vector of 16-bit lanes. The compiler turns it into whatever the processor always has.
using Words = std::uint16_t __attribute__((vector_size(kVectorBytes)));

// Without this, GCC regroups a long sum and spills its terms to the stack.
[[gnu::always_inline]] inline void keepInRegister([[maybe_unused]] Words& sum) {
#ifdef __x86_64__
  asm("" : "+x"(sum));
#endif
}

// The three steps of the network take arrays that are aligned to a vector. Their sums wrap.

// out[i] = clamp(in[i], 0, Most)^2 >> Shift
template <std::size_t Size, int Most, int Shift>
[[gnu::always_inline]] inline void squareClipped(const std::int16_t* in, std::int16_t* out) {
  for (std::size_t i = 0; i < Size; ++i) {
    const int clipped = std::clamp<std::int16_t>(in[i], 0, Most);
    out[i] = static_cast<std::int16_t>(clipped * clipped >> Shift);
  }
}

// out[unit] = clamp((bias[unit] + the weighted sum of `in`) >> Shift, 0, INT16_MAX). The weights
// are in the order [pair of inputs][unit][which of the pair], which suits a multiply-add.
template <std::size_t Inputs, std::size_t Units, int Shift>
[[gnu::always_inline]] inline void denseLayer(const std::int16_t* in, const std::int16_t* weights,
                                              const std::int32_t* bias, std::int16_t* out) {
  std::array<std::uint32_t, Units> sums{};
  for (std::size_t input = 0; input < Inputs; input += 2, weights += 2 * Units) {
    const std::int16_t first = in[input];
    const std::int16_t second = in[input + 1];
    for (std::size_t unit = 0; unit < Units; ++unit) {
      sums[unit] +=
          static_cast<std::uint32_t>(first * weights[2 * unit] + second * weights[2 * unit + 1]);
    }
  }
  for (std::size_t unit = 0; unit < Units; ++unit) {
    const auto sum = static_cast<std::int32_t>(sums[unit] + static_cast<std::uint32_t>(bias[unit]));
    out[unit] = static_cast<std::int16_t>(std::clamp(sum >> Shift, 0, int{INT16_MAX}));
  }
}

// The sum of values[i] * weights[i].
template <std::size_t Size>
inline std::uint32_t dot(const std::int16_t* values, const std::int16_t* weights) {
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < Size; ++i) sum += static_cast<std::uint32_t>(values[i] * weights[i]);
  return sum;
}

KAESHI_ISA_END
