#pragma once

// Code between KAESHI_ISA_BEGIN and KAESHI_ISA_END is compiled once per instruction set, each time
// in a namespace of its own. The instruction set is switched on by a pragma around that code and
// not by a compiler flag, so an inline function from any other header is always portable, and the
// linker cannot hand an AVX2 copy of it to the portable path. Never #include between the two.

#ifdef KAESHI_ISA_AVX2

#include <immintrin.h>

#ifdef __clang__
// _Pragma takes one string literal, which the formatter would split.
// clang-format off
#define KAESHI_ISA_BEGIN \
  _Pragma("clang attribute push(__attribute__((target(\"avx2,bmi,bmi2,fma,popcnt\"))), apply_to = function)") \
  namespace kaeshi::impl::avx2 {
// clang-format on
#define KAESHI_ISA_END \
  }                    \
  _Pragma("clang attribute pop")
#else
#define KAESHI_ISA_BEGIN      \
  _Pragma("GCC push_options") \
      _Pragma("GCC target(\"avx2,bmi,bmi2,fma,popcnt\")") namespace kaeshi::impl::avx2 {
#define KAESHI_ISA_END \
  }                    \
  _Pragma("GCC pop_options")
#endif

#elif defined(KAESHI_ISA_NEON)

// Every 64-bit Arm processor has NEON, so there is nothing to switch on.
#include <arm_neon.h>

#define KAESHI_ISA_BEGIN namespace kaeshi::impl::neon {
#define KAESHI_ISA_END }

#else

#define KAESHI_ISA_BEGIN namespace kaeshi::impl::portable {
#define KAESHI_ISA_END }

#endif
