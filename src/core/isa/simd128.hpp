#pragma once

// WebAssembly's SIMD128; portable.hpp says what each operation means. For moves and flips, lane 0
// holds a set and lane 1 the same set with its rows in reverse, so that one upward step in a vector
// goes both ways along a column or a diagonal. Rows are left to scalar code, since nothing here
// reverses bits quickly.

#include <wasm_simd128.h>

#include <algorithm>
#include <cstring>

#include "core/lines.hpp"
#include "core/position.hpp"

// A browser without SIMD128 refuses the whole module, so the toolchain switches it on everywhere.
#define KAESHI_ISA_BEGIN namespace kaeshi::impl::simd128 {
#define KAESHI_ISA_END }

KAESHI_ISA_BEGIN

constexpr std::size_t kVectorBytes = 16;

inline bool runsOnThisProcessor() { return true; }

using VectorSet = Bitboard __attribute__((vector_size(kVectorBytes)));

struct alignas(64) MirroredSquare {
  VectorSet square;
  std::array<VectorSet, 3> rays;  // upwards, along the column and the diagonals
};

inline constexpr auto kMirroredSquares = [] {
  std::array<MirroredSquare, kSquares> squares{};
  for (Square square = 0; square < kSquares; ++square) {
    const Square image = square ^ 56;
    const auto rays = [=](int axis) {
      return VectorSet{kRays[square].up[axis], kRays[image].up[axis]};
    };
    squares[square] = {VectorSet{bit(square), bit(image)}, {rays(1), rays(2), rays(3)}};
  }
  return squares;
}();

// For a move at one place in a row.
struct RowFlips {
  std::array<std::uint8_t, 256> closers;  // [theirs]: the cells at which a disc would close a run
  std::array<std::uint8_t, 256> runs;     // [the closers that are ours]: the discs that turn
};

inline constexpr auto kRowFlips = [] {
  std::array<RowFlips, 8> tables{};
  for (int place = 0; place < 8; ++place) {
    for (unsigned row = 0; row < 256; ++row) {
      const unsigned turned = flipsInLine(~row, row, place);
      tables[place].closers[row] = (turned << 1 | turned >> 1) & ~turned & ~(1U << place);
      tables[place].runs[row] = flipsInLine(row, ~row, place);
    }
  }
  return tables;
}();

// Gives each lane the squares of both.
inline VectorSet uniteLanes(VectorSet lanes) {
  return lanes | VectorSet(wasm_i8x16_shuffle(lanes, lanes, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5,
                                              4, 3, 2, 1, 0));
}

inline VectorSet toVector(Bitboard set) {
  const VectorSet twice{set, set};
  return VectorSet(
      wasm_i8x16_shuffle(twice, twice, 0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8));
}
inline VectorSet vectorOfSquare(Square square) { return kMirroredSquares[square].square; }
inline Bitboard toBitboard(VectorSet set) { return set[0]; }

// The squares just past a run of `opponent` that starts above `player`.
template <int Step>
[[gnu::always_inline]] inline VectorSet runEndsUp(VectorSet player, VectorSet opponent) {
  const VectorSet pairs = opponent & (opponent << Step);
  VectorSet run = opponent & (player << Step);
  run |= opponent & (run << Step);
  for (int i = 0; i < 2; ++i) run |= pairs & (run << 2 * Step);
  return run << Step;
}

// Upwards, a carry runs to the end of each run.
[[gnu::always_inline]] inline Bitboard runEndsInRows(Bitboard player, Bitboard inner) {
  const Bitboard pairs = inner & (inner >> 1);
  Bitboard down = inner & (player >> 1);
  down |= inner & (down >> 1);
  for (int i = 0; i < 2; ++i) down |= pairs & (down >> 2);
  return (down >> 1) | (inner + (inner & (player << 1)));
}

[[gnu::always_inline]] inline Bitboard movesOf(VectorSet player, VectorSet opponent,
                                               Bitboard empties) {
  const VectorSet inner = opponent & kInnerColumns;
  const VectorSet ends =
      runEndsUp<8>(player, opponent) | runEndsUp<9>(player, inner) | runEndsUp<7>(player, inner);
  return empties & (uniteLanes(ends)[0] | runEndsInRows(player[0], inner[0]));
}

[[gnu::always_inline]] inline VectorSet flipsOf(VectorSet player, VectorSet opponent,
                                                Square square) {
  const int shift = square & 56;
  const RowFlips& row = kRowFlips[columnOf(square)];
  const Bitboard closers = row.closers[(opponent[0] >> shift) & 0xff] & (player[0] >> shift);
  VectorSet flipped{Bitboard{row.runs[closers]} << shift, 0};
#pragma GCC unroll 3
  for (const VectorSet line : kMirroredSquares[square].rays) {
    // A borrow runs to the first blocker; the run counts if that blocker is ours.
    const VectorSet blockers = line & ~opponent;
    const VectorSet throughBlocker = (blockers ^ (blockers - 1)) & line;
    const VectorSet run = throughBlocker & ~player;
    flipped |= run & ~VectorSet(run == throughBlocker);
  }
  return uniteLanes(flipped);
}

using Words = std::uint16_t __attribute__((vector_size(kVectorBytes)));

[[gnu::always_inline]] inline void keepInRegister(Words& sum) { asm("" : "+r"(sum)); }

inline v128_t addProducts(v128_t sums, v128_t values, const std::int16_t* weights) {
  return wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(values, wasm_v128_load(weights)));
}

template <int Shift>
inline v128_t narrowed(v128_t low, v128_t high) {
  return wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(low, Shift), wasm_i32x4_shr(high, Shift));
}

template <std::size_t Size, int Most, int Shift>
[[gnu::always_inline]] inline void squareClipped(const std::int16_t* in, std::int16_t* out) {
#pragma GCC unroll 8
  for (std::size_t i = 0; i < Size; i += 8) {
    const v128_t clipped =
        wasm_i16x8_min(wasm_i16x8_max(wasm_v128_load(in + i), v128_t{}), wasm_i16x8_splat(Most));
    wasm_v128_store(out + i, narrowed<Shift>(wasm_i32x4_extmul_low_i16x8(clipped, clipped),
                                             wasm_i32x4_extmul_high_i16x8(clipped, clipped)));
  }
}

template <std::size_t Inputs, std::size_t Units, int Shift>
[[gnu::always_inline]] inline void denseLayer(const std::int16_t* in, const std::int16_t* weights,
                                              const std::int32_t* bias, std::int16_t* out) {
  std::array<v128_t, Units / 4> sums;
  std::memcpy(sums.data(), bias, sizeof sums);
#pragma GCC unroll 4
  for (std::size_t input = 0; input < Inputs; input += 2) {
    const v128_t pair = wasm_v128_load32_splat(in + input);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sums.size(); ++i) {
      sums[i] = addProducts(sums[i], pair, weights + Units * input + 8 * i);
    }
  }
#pragma GCC unroll 8
  for (std::size_t i = 0; i < sums.size(); i += 2) {
    wasm_v128_store(out + 4 * i, wasm_i16x8_max(narrowed<Shift>(sums[i], sums[i + 1]), v128_t{}));
  }
}

template <std::size_t Size>
inline std::uint32_t dot(const std::int16_t* values, const std::int16_t* weights) {
  v128_t sums{};
#pragma GCC unroll 16
  for (std::size_t i = 0; i < Size; i += 8) {
    sums = addProducts(sums, wasm_v128_load(values + i), weights + i);
  }
  sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
  return wasm_u32x4_extract_lane(sums, 0) + wasm_u32x4_extract_lane(sums, 1);
}

KAESHI_ISA_END
