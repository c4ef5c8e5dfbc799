#pragma once

// AVX2; portable.hpp says what each operation means. Moves and flips use one 64-bit lane for each
// axis, in the order of Rays. There is no PEXT, which is slow on early Zen processors.

#include <immintrin.h>

#include <algorithm>
#include <cstring>

#include "core/lines.hpp"
#include "core/position.hpp"

// _Pragma takes one string literal, which the formatter would split.
// clang-format off
#ifdef __clang__
#define KAESHI_ISA_BEGIN \
  _Pragma("clang attribute push(__attribute__((target(\"avx2,bmi,bmi2,fma,popcnt\"))), apply_to = function)") \
  namespace kaeshi::impl::avx2 {
#define KAESHI_ISA_END } _Pragma("clang attribute pop")
#else
#define KAESHI_ISA_BEGIN \
  _Pragma("GCC push_options") _Pragma("GCC target(\"avx2,bmi,bmi2,fma,popcnt\")") \
  namespace kaeshi::impl::avx2 {
#define KAESHI_ISA_END } _Pragma("GCC pop_options")
#endif
// clang-format on

// See avx2_turned.hpp.
#define KAESHI_HAS_LINE_FORM

namespace kaeshi::impl::avx2 {

constexpr std::size_t kVectorBytes = 32;

inline bool runsOnThisProcessor() {
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
         __builtin_cpu_supports("popcnt");
}

}  // namespace kaeshi::impl::avx2

KAESHI_ISA_BEGIN

inline __m256i broadcast(Bitboard set) { return _mm256_set1_epi64x(static_cast<long long>(set)); }

inline __m256i load(const void* aligned) {
  return _mm256_load_si256(static_cast<const __m256i*>(aligned));
}

// Clang would choose instructions for these shuffles that take two to eight times as long on Zen.
[[gnu::always_inline]] inline __m256i swapHalves(__m256i lanes) {
  __m256i swapped;
  asm("vperm2i128 $1, %1, %1, %0" : "=x"(swapped) : "x"(lanes));
  return swapped;
}
[[gnu::always_inline]] inline __m256i shuffleInHalves(__m256i bytes, __m256i order) {
  __m256i shuffled;
  asm("vpshufb %2, %1, %0" : "=x"(shuffled) : "x"(bytes), "x"(order));
  return shuffled;
}

using VectorSet = __m256i;

inline VectorSet toVector(Bitboard set) { return broadcast(set); }
inline VectorSet vectorOfSquare(Square square) { return broadcast(kSquareBits[square]); }
inline Bitboard toBitboard(VectorSet set) {
  return static_cast<Bitboard>(_mm_cvtsi128_si64(_mm256_castsi256_si128(set)));
}

inline Bitboard uniteLanes(__m256i lanes) {
  const __m128i half = _mm256_castsi256_si128(lanes) | _mm256_extracti128_si256(lanes, 1);
  return static_cast<Bitboard>(_mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half)));
}

inline __m256i axisSteps(long long distance) {
  return _mm256_setr_epi64x(distance, 8 * distance, 9 * distance, 7 * distance);
}

[[gnu::always_inline]] inline Bitboard movesOf(VectorSet player, VectorSet allOpponent,
                                               Bitboard empties) {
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

[[gnu::always_inline]] inline VectorSet flipsOf(VectorSet player, VectorSet opponent,
                                                Square square) {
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
  return pairs | swapHalves(pairs);
}

using Words = std::uint16_t __attribute__((vector_size(kVectorBytes)));

[[gnu::always_inline]] inline void keepInRegister(Words& sum) { asm("" : "+x"(sum)); }

template <std::size_t Size, int Most, int Shift>
[[gnu::always_inline]] inline void squareClipped(const std::int16_t* in, std::int16_t* out) {
#pragma GCC unroll 8
  for (std::size_t i = 0; i < Size; i += 16) {
    const __m256i positive = _mm256_max_epi16(load(in + i), __m256i{});
    // Shifted so that the high half of the product is the square at its own scale.
    const __m256i raised =
        _mm256_slli_epi16(_mm256_min_epi16(positive, _mm256_set1_epi16(Most)), (16 - Shift) / 2);
    const __m256i squares = _mm256_mulhi_epi16(raised, raised);
    std::memcpy(out + i, &squares, sizeof squares);
  }
}

template <std::size_t Inputs, std::size_t Units, int Shift>
[[gnu::always_inline]] inline void denseLayer(const std::int16_t* in, const std::int16_t* weights,
                                              const std::int32_t* bias, std::int16_t* out) {
  constexpr std::size_t kVectors = Units / 8;
  alignas(32) std::array<std::int32_t, Inputs / 2> pairs;
  std::memcpy(pairs.data(), in, sizeof pairs);
  asm("" : "+m"(pairs));   // a broadcast from memory is cheaper than one from a register
  __m256i sums[kVectors];  // NOLINT(*-avoid-c-arrays): std::array would drop the type's attributes
#pragma GCC unroll 8
  for (std::size_t i = 0; i < kVectors; ++i) sums[i] = load(bias + 8 * i);
#pragma GCC unroll 8
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    const __m256i inputs = _mm256_set1_epi32(pairs[pair]);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kVectors; ++i) {
      const __m256i factors = load(weights + 2 * Units * pair + 16 * i);
      sums[i] = _mm256_add_epi32(sums[i], _mm256_madd_epi16(inputs, factors));
    }
  }
#pragma GCC unroll 8
  for (std::size_t i = 0; i < kVectors; i += 2) {
    const __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(sums[i], Shift),
                                              _mm256_srai_epi32(sums[i + 1], Shift));
    const __m256i units = _mm256_max_epi16(_mm256_permute4x64_epi64(packed, 0xd8), __m256i{});
    std::memcpy(out + 8 * i, &units, sizeof units);
  }
}

template <std::size_t Size>
inline std::uint32_t dot(const std::int16_t* values, const std::int16_t* weights) {
  __m256i sum{};
#pragma GCC unroll 16
  for (std::size_t i = 0; i < Size; i += 16) {
    sum = _mm256_add_epi32(sum, _mm256_madd_epi16(load(values + i), load(weights + i)));
  }
  __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256(sum, 1));
  half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
  return static_cast<std::uint32_t>(
      _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_srli_epi64(half, 32))));
}

KAESHI_ISA_END
