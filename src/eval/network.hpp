#pragma once

// The playing evaluator's inputs and quantised parameters. Each input picks one row of the
// embedding; the sum of the rows goes through one hidden layer that depends on the phase.

#include "eval/access.hpp"
#include "eval/pattern_shapes.hpp"
#include "eval/scaled.hpp"

namespace kaeshi::impl {

inline constexpr auto kNetworkPatterns = everyImageOf<42>({
    "b2 a1..h1 g2",
    "a1..c1 a2..c2 a3..c3",
    "a1..e1 a2..e2",
    "a2..h2",
    "a3..h3",
    "a4..h4",
    "a1..h8",
    "a2..g8",
    "a3..f8",
    "a4..d1 a5..e1",
});
inline constexpr ShapeLayout kNetworkLayout{kNetworkPatterns};
using NetworkStates = PatternLanes<kNetworkPatterns.size()>;

constexpr int kEmbeddingWidth = 64;
constexpr int kHiddenWidth = 16;
constexpr int kPhases = 16;

// Who gets the last move changes what a pattern is worth, so odd and even phases are apart.
constexpr int phaseOf(int empties) { return std::min(empties, 63) / 8 * 2 + (empties & 1); }

constexpr int kNetworkInputs = kNetworkPatterns.size() + Access::kInputs;
constexpr int kEmbeddingRows = kNetworkLayout.rows + Access::kRows;

// Which rows share their weights by symmetry. Files and the trainer hold the folded rows.
const Folding& networkFolding();

// The integer that stands for 1.0 at each step. An output of 1.0 is kDiscsPerOutput discs.
constexpr int kEmbeddingOne = 256;
constexpr int kMostActivation = 4 * kEmbeddingOne - 1;  // sums are clipped to this, then squared
constexpr int kSquareShift = 6;
constexpr int kSquareOne = kEmbeddingOne * kEmbeddingOne >> kSquareShift;
constexpr int kHiddenWeightOne = 1024;
constexpr int kHiddenShift = 12;
constexpr int kHiddenOne = kSquareOne * kHiddenWeightOne >> kHiddenShift;
constexpr int kOutputShift = 9;
constexpr int kDiscsPerOutput = 16;
constexpr int kOutputOne = kDiscsPerOutput * Scaled::kPerDisc << kOutputShift;

// An output reads the embedding sum, as it is, and then the hidden units.
constexpr int kOutputInputs = kEmbeddingWidth + kHiddenWidth;
constexpr int kOutputs = 2;  // the two members of Evaluation

struct alignas(kWidestVector) NetworkHead {
  alignas(kWidestVector) std::array<std::int16_t, kEmbeddingWidth * kHiddenWidth> hiddenWeights;
  alignas(kWidestVector) std::array<std::int32_t, kHiddenWidth> hiddenBias;
  struct alignas(kWidestVector) OutputWeights : std::array<std::int16_t, kOutputInputs> {};
  std::array<OutputWeights, kOutputs> outputWeights;
  std::array<std::int32_t, kOutputs> outputBias;

  // Where a weight is in hiddenWeights: the order of denseLayer in core/isa/portable.hpp.
  static constexpr int hiddenIndex(int input, int unit) {
    return (input / 2 * kHiddenWidth + unit) * 2 + input % 2;
  }
};

using EmbeddingRow = std::array<std::int8_t, kEmbeddingWidth>;

// A row as search reads it: word i holds channel i in its low byte and channel i + width / 2 in
// its high byte, each plus 128, so that rows can be added without widening them first.
struct alignas(kEmbeddingWidth) PackedRow {
  static constexpr int kBias = 128;
  std::array<std::uint16_t, kEmbeddingWidth / 2> words;
};

struct Network {
  const PackedRow* rows;  // kEmbeddingRows of them
  const NetworkHead* heads;
};

}  // namespace kaeshi::impl
