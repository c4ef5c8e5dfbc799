#pragma once

// Lane 0 holds a set and lane 1 the same set on a board turned half round, so that one upward
// step in a vector goes both ways along an axis.

#include "core/isa.hpp"
#include "core/lines.hpp"
#include "core/position.hpp"

KAESHI_ISA_BEGIN

using Wide = uint64x2_t;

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
inline Wide uniteLanes(uint64x2_t lanes) {
  const uint8x16_t turned = vrev64q_u8(vrbitq_u8(vreinterpretq_u8_u64(lanes)));
  return lanes | vreinterpretq_u64_u8(vextq_u8(turned, turned, 8));
}

inline Wide widen(Bitboard set) { return uniteLanes(Wide{set, 0}); }
inline Wide widenSquare(Square square) { return Wide{bit(square), bit(63 - square)}; }
inline Bitboard narrow(Wide set) { return vgetq_lane_u64(set, 0); }

// The squares just past a run of `opponent` that starts above `player`.
template <int Step>
[[gnu::always_inline]] inline uint64x2_t runEnds(Wide player, Wide opponent) {
  const uint64x2_t pairs = opponent & (opponent << Step);
  uint64x2_t run = opponent & (player << Step);
  run |= opponent & (run << Step);
  run |= pairs & (run << 2 * Step);
  run |= pairs & (run << 2 * Step);
  return run << Step;
}

[[gnu::always_inline]] inline Bitboard movesOf(Wide player, Wide opponent, Bitboard empties) {
  const Wide inner = opponent & vdupq_n_u64(kInnerColumns);
  return empties & narrow(uniteLanes(runEnds<1>(player, inner) | runEnds<8>(player, opponent) |
                                     runEnds<9>(player, inner) | runEnds<7>(player, inner)));
}

[[gnu::always_inline]] inline Wide flipsOf(Wide player, Wide opponent, Square square) {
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

KAESHI_ISA_END
