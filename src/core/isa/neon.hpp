#pragma once

// NEON; portable.hpp says what each operation means. For moves and flips, lane 0 holds a set and
// lane 1 the same set on a board turned half round, so that one upward step in a vector goes both
// ways along an axis.

#include <arm_neon.h>

#include <algorithm>
#include <cstring>

#include "core/lines.hpp"
#include "core/position.hpp"

// Every 64-bit Arm processor has NEON, so there is nothing to switch on.
#define KAESHI_ISA_BEGIN namespace kaeshi::impl::neon {
#define KAESHI_ISA_END }

KAESHI_ISA_BEGIN

constexpr std::size_t kVectorBytes = 16;

inline bool runsOnThisProcessor() { return true; }

using VectorSet = uint64x2_t;

// [square][axis]: the upward ray in each lane. A half turn takes a square to 63 - square.
alignas(64) inline constexpr auto kRayPairs = [] {
  std::array<std::array<std::array<Bitboard, 2>, 4>, kSquares> pairs{};
  for (Square square = 0; square < kSquares; ++square) {
    for (int axis = 0; axis < 4; ++axis) {
      pairs[square][axis] = {kRays[square].up[axis], kRays[63 - square].up[axis]};
    }
  }
  return pairs;
}();

// Gives each lane the squares of both.
inline VectorSet uniteLanes(uint64x2_t lanes) {
  const uint8x16_t turned = vrev64q_u8(vrbitq_u8(vreinterpretq_u8_u64(lanes)));
  return lanes | vreinterpretq_u64_u8(vextq_u8(turned, turned, 8));
}

inline VectorSet toVector(Bitboard set) { return uniteLanes(VectorSet{set, 0}); }
inline VectorSet vectorOfSquare(Square square) { return VectorSet{bit(square), bit(63 - square)}; }
inline Bitboard toBitboard(VectorSet set) { return vgetq_lane_u64(set, 0); }

// The squares just past a run of `opponent` that starts above `player`.
template <int Step>
[[gnu::always_inline]] inline uint64x2_t runEnds(VectorSet player, VectorSet opponent) {
  const uint64x2_t pairs = opponent & (opponent << Step);
  uint64x2_t run = opponent & (player << Step);
  run |= opponent & (run << Step);
  run |= pairs & (run << 2 * Step);
  run |= pairs & (run << 2 * Step);
  return run << Step;
}

[[gnu::always_inline]] inline Bitboard movesOf(VectorSet player, VectorSet opponent,
                                               Bitboard empties) {
  const VectorSet inner = opponent & vdupq_n_u64(kInnerColumns);
  return empties & toBitboard(uniteLanes(runEnds<1>(player, inner) | runEnds<8>(player, opponent) |
                                         runEnds<9>(player, inner) | runEnds<7>(player, inner)));
}

[[gnu::always_inline]] inline VectorSet flipsOf(VectorSet player, VectorSet opponent,
                                                Square square) {
  const uint64x2_t one = vdupq_n_u64(1);
  uint64x2_t flipped{};
#pragma GCC unroll 4
  for (const auto& pair : kRayPairs[square]) {
    const uint64x2_t line = vld1q_u64(pair.data());
    const uint64x2_t blockers = vbicq_u64(line, opponent);
    const uint64x2_t closer = vbicq_u64(blockers & player, blockers - one);
    // The subtraction saturates, so no closer gives no run.
    flipped |= line & vqsubq_u64(closer, one);
  }
  return uniteLanes(flipped);
}

using Words = std::uint16_t __attribute__((vector_size(kVectorBytes)));

[[gnu::always_inline]] inline void keepInRegister(Words& sum) { asm("" : "+w"(sum)); }

template <std::size_t Size, int Most, int Shift>
[[gnu::always_inline]] inline void squareClipped(const std::int16_t* in, std::int16_t* out) {
#pragma GCC unroll 8
  for (std::size_t i = 0; i < Size; i += 8) {
    const int16x8_t positive = vmaxq_s16(vld1q_s16(in + i), int16x8_t{});
    const int16x8_t clipped = vminq_s16(positive, vdupq_n_s16(Most));
    // Shifted so that the high half of twice the product is the square at its own scale.
    vst1q_s16(out + i, vqdmulhq_s16(clipped << (16 - Shift) / 2, clipped << (14 - Shift) / 2));
  }
}

template <std::size_t Inputs, std::size_t Units, int Shift>
[[gnu::always_inline]] inline void denseLayer(const std::int16_t* in, const std::int16_t* weights,
                                              const std::int32_t* bias, std::int16_t* out) {
  std::array<std::int32_t, Inputs / 2> pairs;
  std::memcpy(pairs.data(), in, sizeof pairs);
  // Each unit has two neighbouring lanes, one for each input of a pair.
  std::array<int32x4_t, Units / 2> halves{};
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    const int16x8_t inputs = vreinterpretq_s16_s32(vdupq_n_s32(pairs[pair]));
#pragma GCC unroll 8
    for (std::size_t i = 0; i < halves.size(); i += 2) {
      const int16x8_t factors = vld1q_s16(weights + 2 * Units * pair + 4 * i);
      halves[i] = vmlal_s16(halves[i], vget_low_s16(inputs), vget_low_s16(factors));
      halves[i + 1] = vmlal_high_s16(halves[i + 1], inputs, factors);
    }
  }
#pragma GCC unroll 8
  for (std::size_t i = 0; i < halves.size(); i += 2) {
    const int32x4_t sums = vaddq_s32(vpaddq_s32(halves[i], halves[i + 1]), vld1q_s32(bias + 2 * i));
    vst1_s16(out + 2 * i, vmax_s16(vqmovn_s32(sums >> Shift), int16x4_t{}));
  }
}

template <std::size_t Size>
inline std::uint32_t dot(const std::int16_t* values, const std::int16_t* weights) {
  int32x4_t low{};
  int32x4_t high{};
#pragma GCC unroll 16
  for (std::size_t i = 0; i < Size; i += 8) {
    const int16x8_t left = vld1q_s16(values + i);
    const int16x8_t right = vld1q_s16(weights + i);
    low = vmlal_s16(low, vget_low_s16(left), vget_low_s16(right));
    high = vmlal_high_s16(high, left, right);
  }
  return vaddvq_u32(vreinterpretq_u32_s32(low) + vreinterpretq_u32_s32(high));
}

KAESHI_ISA_END
