#pragma once

// Runs the network, for *.isa.cpp files. All arithmetic is on integers and wraps alike, so every
// instruction set gives the same result.

#include "core/kernels.hpp"
#include "eval/network.hpp"
#include "eval/pattern_update.hpp"

KAESHI_ISA_BEGIN

// Without this, GCC regroups a long sum and spills its terms to the stack.
[[gnu::always_inline]] inline void keepInRegister([[maybe_unused]] LaneVector& sum) {
#ifdef __x86_64__
  asm("" : "+x"(sum));
#elif defined(__aarch64__)
  asm("" : "+w"(sum));
#endif
}

struct alignas(32) Activations {
  std::array<std::int16_t, kOutputInputs> values;
};

[[gnu::always_inline]] inline void sumRows(const PackedRow* rows, const NetworkStates& states,
                                           const std::array<int, Access::kInputs>& accessRows,
                                           Activations& sums) {
  constexpr std::size_t kStep = sizeof(LaneVector) / 2;
  constexpr std::size_t kVectors = kEmbeddingWidth / 2 / kStep;
  std::array<LaneVector, kVectors> whole{};
  std::array<LaneVector, kVectors> high{};
#pragma GCC unroll 64
  for (std::size_t input = 0; input < kNetworkInputs; ++input) {
    constexpr std::size_t kPatterns = kNetworkPatterns.size();
    const PackedRow& row =
        input < kPatterns
            ? (rows + kNetworkLayout.middle[input])[static_cast<std::int16_t>(states.lanes[input])]
            : (rows + kNetworkLayout.rows)[accessRows[input - kPatterns]];
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kVectors; ++i) {
      LaneVector words;
      std::memcpy(&words, &row.words[i * kStep], sizeof words);
      whole[i] += words;
      high[i] += words >> 8;
      keepInRegister(whole[i]);
      keepInRegister(high[i]);
    }
  }
  constexpr std::uint16_t kBiases = kNetworkInputs * PackedRow::kBias;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < kVectors; ++i) {
    const LaneVector lower = whole[i] - (high[i] << 8) - kBiases;
    const LaneVector upper = high[i] - kBiases;
    std::memcpy(&sums.values[i * kStep], &lower, sizeof lower);
    std::memcpy(&sums.values[(kVectors + i) * kStep], &upper, sizeof upper);
  }
}

#ifdef KAESHI_ISA_AVX2

inline void runHiddenLayer(const NetworkHead& head, Activations& activations) {
  constexpr std::size_t kVectors = kHiddenWidth / 8;
  alignas(32) std::array<std::int32_t, kEmbeddingWidth / 2> pairs;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < kEmbeddingWidth; i += 16) {
    const __m256i positive = _mm256_max_epi16(load(&activations.values[i]), __m256i{});
    // Shifted so that the high half of the product is the square at its own scale.
    const __m256i raised = _mm256_slli_epi16(
        _mm256_min_epi16(positive, _mm256_set1_epi16(kMostActivation)), (16 - kSquareShift) / 2);
    const __m256i squares = _mm256_mulhi_epi16(raised, raised);
    std::memcpy(&pairs[i / 2], &squares, sizeof squares);
  }
  asm("" : "+m"(pairs));   // a broadcast from memory is cheaper than one from a register
  __m256i sums[kVectors];  // NOLINT(*-avoid-c-arrays): std::array would drop the type's attributes
#pragma GCC unroll 8
  for (std::size_t i = 0; i < kVectors; ++i) sums[i] = load(&head.hiddenBias[8 * i]);
#pragma GCC unroll 8
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    const __m256i inputs = _mm256_set1_epi32(pairs[pair]);
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kVectors; ++i) {
      const __m256i weights = load(&head.hiddenWeights[pair][16 * i]);
      sums[i] = _mm256_add_epi32(sums[i], _mm256_madd_epi16(inputs, weights));
    }
  }
#pragma GCC unroll 8
  for (std::size_t i = 0; i < kVectors; i += 2) {
    const __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(sums[i], kHiddenShift),
                                              _mm256_srai_epi32(sums[i + 1], kHiddenShift));
    const __m256i hidden = _mm256_max_epi16(_mm256_permute4x64_epi64(packed, 0xd8), __m256i{});
    std::memcpy(&activations.values[kEmbeddingWidth + 8 * i], &hidden, sizeof hidden);
  }
}

inline std::uint32_t dot(const Activations& activations, const std::int16_t* weights) {
  __m256i sum{};
#pragma GCC unroll 16
  for (std::size_t i = 0; i < kOutputInputs; i += 16) {
    sum = _mm256_add_epi32(sum, _mm256_madd_epi16(load(&activations.values[i]), load(weights + i)));
  }
  __m128i half = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256(sum, 1));
  half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
  return static_cast<std::uint32_t>(
      _mm_cvtsi128_si32(_mm_add_epi32(half, _mm_srli_epi64(half, 32))));
}

#elif defined(KAESHI_ISA_NEON)

inline void runHiddenLayer(const NetworkHead& head, Activations& activations) {
  std::array<std::int32_t, kEmbeddingWidth / 2> pairs;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < kEmbeddingWidth; i += 8) {
    const int16x8_t positive = vmaxq_s16(vld1q_s16(&activations.values[i]), int16x8_t{});
    const int16x8_t clipped = vminq_s16(positive, vdupq_n_s16(kMostActivation));
    // Shifted so that the high half of twice the product is the square at its own scale.
    const int16x8_t squares = vqdmulhq_s16(vshlq_n_s16(clipped, (16 - kSquareShift) / 2),
                                           vshlq_n_s16(clipped, (14 - kSquareShift) / 2));
    std::memcpy(&pairs[i / 2], &squares, sizeof squares);
  }
  // Each unit has two neighbouring lanes, one for each input of a pair.
  std::array<int32x4_t, kHiddenWidth / 2> halves{};
  for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
    const int16x8_t inputs = vreinterpretq_s16_s32(vdupq_n_s32(pairs[pair]));
#pragma GCC unroll 8
    for (std::size_t i = 0; i < halves.size(); i += 2) {
      const int16x8_t weights = vld1q_s16(&head.hiddenWeights[pair][4 * i]);
      halves[i] = vmlal_s16(halves[i], vget_low_s16(inputs), vget_low_s16(weights));
      halves[i + 1] = vmlal_high_s16(halves[i + 1], inputs, weights);
    }
  }
#pragma GCC unroll 8
  for (std::size_t i = 0; i < halves.size(); i += 2) {
    const int32x4_t sums =
        vaddq_s32(vpaddq_s32(halves[i], halves[i + 1]), vld1q_s32(&head.hiddenBias[2 * i]));
    vst1_s16(&activations.values[kEmbeddingWidth + 2 * i],
             vmax_s16(vqshrn_n_s32(sums, kHiddenShift), int16x4_t{}));
  }
}

inline std::uint32_t dot(const Activations& activations, const std::int16_t* weights) {
  int32x4_t low{};
  int32x4_t high{};
#pragma GCC unroll 16
  for (std::size_t i = 0; i < kOutputInputs; i += 8) {
    const int16x8_t values = vld1q_s16(&activations.values[i]);
    const int16x8_t factors = vld1q_s16(weights + i);
    low = vmlal_s16(low, vget_low_s16(values), vget_low_s16(factors));
    high = vmlal_high_s16(high, values, factors);
  }
  return vaddvq_u32(vreinterpretq_u32_s32(low) + vreinterpretq_u32_s32(high));
}

#else

inline void runHiddenLayer(const NetworkHead& head, Activations& activations) {
  std::array<std::int16_t, kEmbeddingWidth> squares;
  for (std::size_t i = 0; i < kEmbeddingWidth; ++i) {
    const int clipped = std::clamp<std::int16_t>(activations.values[i], 0, kMostActivation);
    squares[i] = static_cast<std::int16_t>(clipped * clipped >> kSquareShift);
  }
  std::array<std::uint32_t, kHiddenWidth> sums{};
  for (std::size_t pair = 0; pair < kEmbeddingWidth / 2; ++pair) {
    const auto first = squares[2 * pair];
    const auto second = squares[2 * pair + 1];
    const auto& weights = head.hiddenWeights[pair];
    for (std::size_t unit = 0; unit < kHiddenWidth; ++unit) {
      sums[unit] +=
          static_cast<std::uint32_t>(first * weights[2 * unit] + second * weights[2 * unit + 1]);
    }
  }
  for (std::size_t unit = 0; unit < kHiddenWidth; ++unit) {
    const auto sum =
        static_cast<std::int32_t>(sums[unit] + static_cast<std::uint32_t>(head.hiddenBias[unit]));
    activations.values[kEmbeddingWidth + unit] =
        static_cast<std::int16_t>(std::clamp(sum >> kHiddenShift, 0, int{INT16_MAX}));
  }
}

inline std::uint32_t dot(const Activations& activations, const std::int16_t* weights) {
  std::uint32_t sum = 0;
  for (std::size_t i = 0; i < kOutputInputs; ++i) {
    sum += static_cast<std::uint32_t>(activations.values[i] * weights[i]);
  }
  return sum;
}

#endif

// For a mover that has `moves`; `replies` are those that its opponent would have.
inline Evaluation runNetwork(const Network& network, Position position, const NetworkStates& states,
                             Bitboard moves, Bitboard replies) {
  const NetworkHead& head = network.heads[phaseOf(position.emptyCount())];
  Activations activations;
  sumRows(network.rows, states, Access::rows(position, moves, replies), activations);
  runHiddenLayer(head, activations);
  std::array<int, kOutputs> outputs{};
#pragma GCC unroll 2
  for (std::size_t i = 0; i < kOutputs; ++i) {
    const std::uint32_t sum = dot(activations, head.outputWeights[i].data()) +
                              static_cast<std::uint32_t>(head.outputBias[i]);
    outputs[i] = static_cast<std::int32_t>(sum) >> kOutputShift;
  }
  // An estimate stays short of a wipe-out, so that a real one is preferred.
  constexpr int kMost = kMaxScore.units - 1;
  return {{std::clamp(outputs[0], -kMost, kMost)},
          {std::clamp(outputs[1], Scaled::kPerDisc, 16 * Scaled::kPerDisc)}};
}

// For any position, a forced pass and a finished game included.
inline Evaluation evaluatePosition(const Network& network, Position position,
                                   const NetworkStates& states, Bitboard moves) {
  const Bitboard replies = movesOf(position.passed());
  if (moves != 0) [[likely]] {
    return runNetwork(network, position, states, moves, replies);
  }
  if (replies == 0) return {Scaled::fromDiscs(position.finalScore()), {}};
  const Evaluation afterPass = evaluatePosition(
      network, position.passed(), moverPatternsAfterPass<kNetworkPatterns>(states), replies);
  return {-afterPass.score, afterPass.spread};
}

KAESHI_ISA_END
