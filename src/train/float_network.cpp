#include "train/float_network.hpp"

#include <cmath>
#include <limits>

namespace kaeshi::impl {
namespace {

// Calls pair(floatWeight, integerWeight, one) for each weight of a head, where `one` is the
// integer that stands for 1.0.
template <typename Floats, typename Integers, typename Pair>
void pairWeights(Floats& floats, Integers& integers, const Pair& pair) {
  for (int unit = 0; unit < kHiddenWidth; ++unit) {
    for (int input = 0; input < kEmbeddingWidth; ++input) {
      pair(floats.hiddenWeights[unit].values[input],
           integers.hiddenWeights[NetworkHead::hiddenIndex(input, unit)], kHiddenWeightOne);
    }
    pair(floats.hiddenBias[unit], integers.hiddenBias[unit], kHiddenWeightOne * kSquareOne);
  }
  for (int output = 0; output < kOutputs; ++output) {
    for (int input = 0; input < kOutputInputs; ++input) {
      pair(floats.outputWeights[output][input], integers.outputWeights[output][input],
           kOutputOne / (input < kEmbeddingWidth ? kEmbeddingOne : kHiddenOne));
    }
    pair(floats.outputBias[output], integers.outputBias[output], kOutputOne);
  }
}

template <typename Integer>
void quantise(float from, Integer& to, int one) {
  constexpr double kMost = std::numeric_limits<Integer>::max();
  to = static_cast<Integer>(std::clamp(std::round(double{from} * one), -kMost, kMost));
}

}  // namespace

FloatNetwork::FloatNetwork()
    : memory_(networkFolding().count * sizeof(FloatRow)),
      embedding_(static_cast<FloatRow*>(memory_.data()), networkFolding().count),
      heads_(kPhases) {}

// The embedding starts at zero, so that a state never seen stays neutral.
FloatNetwork::FloatNetwork(Random& random) : FloatNetwork() {
  const auto draw = [&](float most) {
    return most * static_cast<float>(2 * randomFraction(random) - 1);
  };
  FloatHead head{};
  for (FloatRow& unit : head.hiddenWeights) {
    for (float& weight : unit.values) weight = draw(0.25F);
  }
  for (int input = 0; input < kOutputInputs; ++input) {
    head.outputWeights[0][input] = draw(input < kEmbeddingWidth ? 0.05F : 0.4F);
  }
  std::ranges::fill(heads_, head);
  for (int empties = 0; empties <= kSquares; ++empties) {
    embedding_[networkFolding().folded[kNetworkLayout.rows + Access::kEmptiesRow + empties]]
        .values.fill(0.3F);
  }
}

FloatNetwork::FloatNetwork(const Parameters& parameters) : FloatNetwork() {
  const auto restore = [](float& to, auto from, int one) {
    to = static_cast<float>(from) / static_cast<float>(one);
  };
  for (std::size_t row = 0; row < embedding_.size(); ++row) {
    for (int i = 0; i < kEmbeddingWidth; ++i) {
      restore(embedding_[row].values[i], parameters.embedding[row][i], kEmbeddingOne);
    }
  }
  for (int phase = 0; phase < kPhases; ++phase) {
    pairWeights(heads_[phase], parameters.small->heads[phase], restore);
  }
}

void FloatNetwork::quantiseInto(Parameters& parameters) const {
  for (std::size_t row = 0; row < embedding_.size(); ++row) {
    for (int i = 0; i < kEmbeddingWidth; ++i) {
      quantise(embedding_[row].values[i], parameters.embedding[row][i], kEmbeddingOne);
    }
  }
  for (int phase = 0; phase < kPhases; ++phase) {
    pairWeights(heads_[phase], parameters.small->heads[phase],
                [](float from, auto& to, int one) { quantise(from, to, one); });
  }
}

}  // namespace kaeshi::impl
