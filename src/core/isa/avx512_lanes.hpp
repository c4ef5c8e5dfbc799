#pragma once

// Eight 64-bit lanes, and what can be done with them. Operators work lane by lane.

#include "core/isa/avx512.hpp"

KAESHI_ISA_BEGIN

using Lanes = Bitboard __attribute__((vector_size(kVectorBytes)));
// One bit for each lane.
using LaneSet = unsigned;

[[gnu::always_inline]] inline __m512i raw(Lanes lanes) { return reinterpret_cast<__m512i>(lanes); }
[[gnu::always_inline]] inline Lanes lanesOf(__m512i bits) { return reinterpret_cast<Lanes>(bits); }
[[gnu::always_inline]] inline Lanes everyLane(Bitboard set) { return Lanes{} + set; }

[[gnu::always_inline]] inline Bitboard laneOf(const Lanes& lanes, int lane) {
  return reinterpret_cast<const Bitboard*>(&lanes)[lane];
}
[[gnu::always_inline]] inline Lanes countEach(Lanes sets) {
  return lanesOf(_mm512_popcnt_epi64(raw(sets)));
}

[[gnu::always_inline]] inline Lanes neighboursOfEach(Lanes sets) {
  const Lanes beside = ((sets << 1) & ~kColumnA) | ((sets & ~kColumnA) >> 1);
  return beside | ((sets | beside) << 8) | ((sets | beside) >> 8);
}

// Lane i of the result is lane order[i] % 8 of `lanes`.
[[gnu::always_inline]] inline Lanes permute(Lanes lanes, Lanes order) {
  return lanesOf(_mm512_permutexvar_epi64(raw(order), raw(lanes)));
}
// Lanes 0 and 1 change places, 2 and 3, and so on.
[[gnu::always_inline]] inline Lanes swapPairs(Lanes lanes) {
  return lanesOf(_mm512_shuffle_epi32(raw(lanes), _MM_PERM_BADC));
}
[[gnu::always_inline]] inline Lanes choose(LaneSet where, Lanes there, Lanes elsewhere) {
  return lanesOf(_mm512_mask_mov_epi64(raw(elsewhere), static_cast<__mmask8>(where), raw(there)));
}
[[gnu::always_inline]] inline LaneSet whereOverlap(Lanes first, Lanes second) {
  return _mm512_test_epi64_mask(raw(first), raw(second));
}
[[gnu::always_inline]] inline LaneSet whereAny(Lanes lanes) { return whereOverlap(lanes, lanes); }
[[gnu::always_inline]] inline LaneSet whereAbove(Lanes lanes, int bound) {
  return _mm512_cmpgt_epi64_mask(raw(lanes), _mm512_set1_epi64(bound));
}

// The 64 squares in some order.
struct alignas(64) SquareOrder : std::array<std::uint8_t, kSquares> {};

// The squares at the first eight of these places in the order. Lanes that are left over get a1.
[[gnu::always_inline]] inline Lanes firstEight(Bitboard places, const SquareOrder& order) {
  const __m512i packed = _mm512_maskz_compress_epi8(places, _mm512_load_si512(order.data()));
  return lanesOf(_mm512_cvtepu8_epi64(_mm512_castsi512_si128(packed)));
}

// The places that the squares of the set have in the order.
[[gnu::always_inline]] inline Bitboard placesOf(Bitboard set, const SquareOrder& order) {
  return _mm512_bitshuffle_epi64_mask(raw(everyLane(set)), _mm512_load_si512(order.data()));
}

KAESHI_ISA_END
