#pragma once

// AVX-512 as Ice Lake and Zen 4 have it; portable.hpp says what each operation means. One move at a
// time gains nothing from the width, so those operations are AVX2's. The gain comes from giving
// each of eight lanes a move of its own, in avx512_moves.hpp.

#include "core/isa/avx2.hpp"

#undef KAESHI_ISA_BEGIN
#undef KAESHI_ISA_END
// _Pragma takes one string literal, which the formatter would split.
// clang-format off
#ifdef __clang__
#define KAESHI_ISA_BEGIN \
  _Pragma("clang attribute push(__attribute__((target(\"avx2,bmi,bmi2,fma,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,avx512vnni,avx512bitalg,avx512vpopcntdq,gfni\"))), apply_to = function)") \
  namespace kaeshi::impl::avx512 {
#define KAESHI_ISA_END } _Pragma("clang attribute pop")
#else
#define KAESHI_ISA_BEGIN \
  _Pragma("GCC push_options") _Pragma("GCC target(\"avx2,bmi,bmi2,fma,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,avx512vnni,avx512bitalg,avx512vpopcntdq,gfni\")") \
  namespace kaeshi::impl::avx512 {
#define KAESHI_ISA_END } _Pragma("GCC pop_options")
#endif
// clang-format on

// In place of one_lane.hpp.
#define KAESHI_LANES_HEADER "core/isa/avx512_moves.hpp"

namespace kaeshi::impl::avx512 {

constexpr std::size_t kVectorBytes = 64;

inline bool runsOnThisProcessor() {
  return avx2::runsOnThisProcessor() && __builtin_cpu_supports("avx512f") &&
         __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi") &&
         __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vnni") &&
         __builtin_cpu_supports("avx512bitalg") && __builtin_cpu_supports("avx512vpopcntdq") &&
         __builtin_cpu_supports("gfni");
}

using avx2::dot;
using avx2::flipsOf;
using avx2::movesOf;
using avx2::toBitboard;
using avx2::toVector;
using avx2::vectorOfSquare;
using avx2::VectorSet;

}  // namespace kaeshi::impl::avx512

KAESHI_ISA_BEGIN

using Words = std::uint16_t __attribute__((vector_size(kVectorBytes)));

[[gnu::always_inline]] inline void keepInRegister(Words& sum) { asm("" : "+v"(sum)); }

template <std::size_t Size, int Most, int Shift>
[[gnu::always_inline]] inline void squareClipped(const std::int16_t* in, std::int16_t* out) {
#pragma GCC unroll 8
  for (std::size_t i = 0; i < Size; i += 32) {
    const __m512i positive = _mm512_max_epi16(_mm512_load_si512(in + i), __m512i{});
    const __m512i raised =
        _mm512_slli_epi16(_mm512_min_epi16(positive, _mm512_set1_epi16(Most)), (16 - Shift) / 2);
    _mm512_store_si512(out + i, _mm512_mulhi_epi16(raised, raised));
  }
}

template <std::size_t Inputs, std::size_t Units, int Shift>
[[gnu::always_inline]] inline void denseLayer(const std::int16_t* in, const std::int16_t* weights,
                                              const std::int32_t* bias, std::int16_t* out) {
  static_assert(Units == 16);
  alignas(64) std::array<std::int32_t, Inputs / 2> pairs;
  std::memcpy(pairs.data(), in, sizeof pairs);
  asm("" : "+m"(pairs));  // a broadcast from memory is cheaper than one from a register
  // Several sums, so that no multiplication waits for the one before it.
  __m512i sums[4] = {_mm512_load_si512(bias)};  // NOLINT(*-avoid-c-arrays): keeps the attributes
#pragma GCC unroll 32
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    sums[pair % 4] = _mm512_dpwssd_epi32(sums[pair % 4], _mm512_load_si512(weights + 32 * pair),
                                         _mm512_set1_epi32(pairs[pair]));
  }
  const __m512i sum =
      _mm512_add_epi32(_mm512_add_epi32(sums[0], sums[1]), _mm512_add_epi32(sums[2], sums[3]));
  const __m256i units =
      _mm256_max_epi16(_mm512_cvtsepi32_epi16(_mm512_srai_epi32(sum, Shift)), __m256i{});
  std::memcpy(out, &units, sizeof units);
}

KAESHI_ISA_END
