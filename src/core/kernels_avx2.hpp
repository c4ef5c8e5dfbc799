#pragma once

// One 64-bit lane per axis, in the order of Rays.

#include "core/isa.hpp"
#include "core/lines.hpp"
#include "core/position.hpp"

KAESHI_ISA_BEGIN

inline __m256i broadcast(Bitboard set) { return _mm256_set1_epi64x(static_cast<long long>(set)); }

inline __m256i load(const void* aligned) {
  return _mm256_load_si256(static_cast<const __m256i*>(aligned));
}

using Wide = __m256i;

inline Wide widen(Bitboard set) { return broadcast(set); }
inline Wide widenSquare(Square square) { return broadcast(kSquareBits[square]); }
inline Bitboard narrow(Wide set) {
  return static_cast<Bitboard>(_mm_cvtsi128_si64(_mm256_castsi256_si128(set)));
}

inline Bitboard uniteLanes(__m256i lanes) {
  const __m128i half = _mm256_castsi256_si128(lanes) | _mm256_extracti128_si256(lanes, 1);
  return static_cast<Bitboard>(_mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half)));
}

inline __m256i axisSteps(long long distance) {
  return _mm256_setr_epi64x(distance, 8 * distance, 9 * distance, 7 * distance);
}

[[gnu::always_inline]] inline Bitboard movesOf(Wide player, Wide allOpponent, Bitboard empties) {
  constexpr auto kInner = static_cast<long long>(kInnerColumns);
  const __m256i one = axisSteps(1);
  const __m256i two = axisSteps(2);
  const __m256i opponent = allOpponent & _mm256_setr_epi64x(kInner, -1, kInner, kInner);
  const __m256i pairsUp = opponent & _mm256_sllv_epi64(opponent, one);
  const __m256i pairsDown = _mm256_srlv_epi64(pairsUp, one);
  __m256i up = opponent & _mm256_sllv_epi64(player, one);
  __m256i down = opponent & _mm256_srlv_epi64(player, one);
  up |= opponent & _mm256_sllv_epi64(up, one);
  down |= opponent & _mm256_srlv_epi64(down, one);
  for (int i = 0; i < 2; ++i) {
    up |= pairsUp & _mm256_sllv_epi64(up, two);
    down |= pairsDown & _mm256_srlv_epi64(down, two);
  }
  return empties & uniteLanes(_mm256_sllv_epi64(up, one) | _mm256_srlv_epi64(down, one));
}

[[gnu::always_inline]] inline Wide flipsOf(Wide player, Wide opponent, Square square) {
  // Upwards, a borrow runs to the first blocker; the run counts if that blocker is ours.
  const __m256i upRay = load(kRays[square].up.data());
  const __m256i upBlockers = _mm256_andnot_si256(opponent, upRay);
  const __m256i throughBlocker = (upBlockers ^ _mm256_sub_epi64(upBlockers, broadcast(1))) & upRay;
  const __m256i upRun = _mm256_andnot_si256(player, throughBlocker);
  const __m256i up = _mm256_andnot_si256(_mm256_cmpeq_epi64(upRun, throughBlocker), upRun);

  // Downwards, our nearest disc hides all behind it; the run counts if no empty is nearer.
  const __m256i downRay = load(kRays[square].down.data());
  const __m256i closers = player & downRay;
  const __m256i empties = _mm256_andnot_si256(opponent, downRay) ^ closers;
  __m256i hidden = closers | _mm256_srlv_epi64(closers, axisSteps(1));
  hidden |= _mm256_srlv_epi64(hidden, axisSteps(2));
  hidden |= _mm256_srlv_epi64(hidden, axisSteps(4));
  const __m256i down = _mm256_andnot_si256(hidden, downRay & _mm256_cmpgt_epi64(closers, empties));

  const __m256i lanes = up | down;
  const __m256i pairs = lanes | _mm256_shuffle_epi32(lanes, 0x4e);
  return pairs | _mm256_permute2x128_si256(pairs, pairs, 1);
}

KAESHI_ISA_END
