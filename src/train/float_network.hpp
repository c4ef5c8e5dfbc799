#pragma once

// The network of eval/network.hpp in floating point, for fitting.

#include "core/cpu.hpp"
#include "eval/parameters.hpp"
#include "system/machine.hpp"
#include "train/dataset.hpp"

namespace kaeshi::impl {

struct alignas(64) FloatRow {
  std::array<float, kEmbeddingWidth> values;
};

struct alignas(64) FloatHead {
  std::array<FloatRow, kHiddenWidth> hiddenWeights;
  std::array<float, kHiddenWidth> hiddenBias;
  std::array<std::array<float, kOutputInputs>, kOutputs> outputWeights;
  std::array<float, 16> outputBias;  // kOutputs of them, padded

  // The optimiser treats them all alike.
  std::span<float> all() { return {reinterpret_cast<float*>(this), sizeof *this / sizeof(float)}; }
};

// What one step of gradient descent does to an embedding row.
struct RowStep {
  float rate;
  float decay;
};

class FloatNetwork {
 public:
  explicit FloatNetwork(Random& random);
  explicit FloatNetwork(const Parameters& parameters);

  // Replaces the network in `parameters`, leaving the rest.
  void quantiseInto(Parameters& parameters) const;

  std::span<FloatRow> embedding() { return embedding_; }  // folded
  std::span<FloatHead> heads() { return heads_; }

 private:
  FloatNetwork();

  LargeBlock memory_;
  std::span<FloatRow> embedding_;
  std::vector<FloatHead> heads_;
};

// The largest values that survive quantisation.
constexpr float kMostEmbedding = 127.0F / kEmbeddingOne;
constexpr float kMostHeadWeight = 3.99F;

// The folded rows that a position reads.
using Inputs = std::array<int, kNetworkInputs>;

// A sample on its way through a step of learning.
struct Lesson {
  FloatRow slope;  // of the loss, by the sum of its rows
  Inputs inputs;
};

// One instruction set's arithmetic. A step of learning has two halves, each of which threads can
// share without writing to the same memory.
struct Backpropagation {
  Inputs (*inputsOf)(Position position);
  // For the samples of some phases, given as bits: fills in their lessons, and adds up their
  // heads' gradients for the caller to apply.
  void (*findSlopes)(FloatNetwork& network, std::span<const Sample> samples, unsigned phases,
                     std::span<Lesson> lessons, std::span<FloatHead> gradients);
  // Moves the rows of the inputs from `first` to before `end`, scaling `steps` by `rate`.
  void (*stepRows)(FloatNetwork& network, std::span<const Lesson> lessons, int first, int end,
                   std::span<const RowStep> steps, float rate);
};

KAESHI_DECLARE_PER_ISA(extern const Backpropagation kBackpropagation)

}  // namespace kaeshi::impl
