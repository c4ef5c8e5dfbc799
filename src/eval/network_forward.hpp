#pragma once

// Runs the network, for *.isa.cpp files. All arithmetic is on integers and wraps alike, so every
// instruction set gives the same result.

#include "core/kernels.hpp"
#include "eval/network.hpp"
#include "eval/pattern_update.hpp"

KAESHI_ISA_BEGIN

struct alignas(kWidestVector) Activations {
  std::array<std::int16_t, kOutputInputs> values;
};

using AccessRows = std::array<int, Access::kInputs>;

// For a mover that has `moves`. It starts fetching the rows that are seldom in the processor's
// caches.
inline AccessRows fetchRows(const Network& network, Position position, const NetworkStates& states,
                            Bitboard moves) {
  constexpr int kLargePatterns = 16;
#pragma GCC unroll 16
  for (int id = 0; id < kLargePatterns; ++id)
    __builtin_prefetch(&network.rows[kNetworkLayout.row(states, id)]);
  const AccessRows rows = Access::rows(position, moves, movesOf(position.passed()));
#pragma GCC unroll 8
  for (int i = 2; i < 10; ++i) __builtin_prefetch(&network.rows[kNetworkLayout.rows + rows[i]]);
  return rows;
}

[[gnu::always_inline]] inline void sumRows(const PackedRow* rows, const NetworkStates& states,
                                           const AccessRows& accessRows, Activations& sums) {
  constexpr std::size_t kStep = sizeof(Words) / 2;
  constexpr std::size_t kVectors = kEmbeddingWidth / 2 / kStep;
  std::array<Words, kVectors> whole{};
  std::array<Words, kVectors> high{};
#pragma GCC unroll 64
  for (std::size_t input = 0; input < kNetworkInputs; ++input) {
    constexpr std::size_t kPatterns = kNetworkPatterns.size();
    const PackedRow& row =
        input < kPatterns
            ? (rows + kNetworkLayout.middle[input])[static_cast<std::int16_t>(states.lanes[input])]
            : (rows + kNetworkLayout.rows)[accessRows[input - kPatterns]];
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kVectors; ++i) {
      Words words;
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
    const Words lower = whole[i] - (high[i] << 8) - kBiases;
    const Words upper = high[i] - kBiases;
    std::memcpy(&sums.values[i * kStep], &lower, sizeof lower);
    std::memcpy(&sums.values[(kVectors + i) * kStep], &upper, sizeof upper);
  }
}

inline void runHiddenLayer(const NetworkHead& head, Activations& activations) {
  alignas(kWidestVector) std::array<std::int16_t, kEmbeddingWidth> squares;
  squareClipped<kEmbeddingWidth, kMostActivation, kSquareShift>(activations.values.data(),
                                                                squares.data());
  denseLayer<kEmbeddingWidth, kHiddenWidth, kHiddenShift>(squares.data(), head.hiddenWeights.data(),
                                                          head.hiddenBias.data(),
                                                          &activations.values[kEmbeddingWidth]);
}

inline Evaluation runNetwork(const Network& network, int empties, const NetworkStates& states,
                             const AccessRows& accessRows) {
  const NetworkHead& head = network.heads[phaseOf(empties)];
  Activations activations;
  sumRows(network.rows, states, accessRows, activations);
  runHiddenLayer(head, activations);
  std::array<int, kOutputs> outputs{};
#pragma GCC unroll 2
  for (std::size_t i = 0; i < kOutputs; ++i) {
    const std::uint32_t sum =
        dot<kOutputInputs>(activations.values.data(), head.outputWeights[i].data()) +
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
  if (moves != 0) [[likely]] {
    return runNetwork(network, position.emptyCount(), states,
                      fetchRows(network, position, states, moves));
  }
  const Bitboard replies = movesOf(position.passed());
  if (replies == 0) return {Scaled::fromDiscs(position.finalScore()), {}};
  const Evaluation afterPass = evaluatePosition(
      network, position.passed(), moverPatternsAfterPass<kNetworkPatterns>(states), replies);
  return {-afterPass.score, afterPass.spread};
}

KAESHI_ISA_END
