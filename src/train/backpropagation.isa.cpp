#include "core/kernels.hpp"
#include "eval/pattern_update.hpp"
#include "train/float_network.hpp"

KAESHI_ISA_BEGIN
namespace {

using Floats = float __attribute__((vector_size(sizeof(Words)), may_alias));
constexpr std::size_t kFloats = sizeof(Floats) / sizeof(float);
constexpr std::size_t kRowVectors = kEmbeddingWidth / kFloats;

// Row-wide arithmetic that the compiler can keep in registers.
struct RowVectors {
  Floats parts[kRowVectors];  // NOLINT(*-avoid-c-arrays): std::array would drop may_alias
};

#define KAESHI_EACH_PART(i) \
  _Pragma("GCC unroll 32") for (std::size_t i = 0; (i) < kRowVectors; ++(i))

Floats* partsOf(float* values) { return reinterpret_cast<Floats*>(values); }

[[gnu::always_inline]] inline float dotWith(const RowVectors& left, float* right) {
  Floats sum{};
  KAESHI_EACH_PART(i) sum += left.parts[i] * partsOf(right)[i];
  float total = 0;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < kFloats / 2; ++i) total += sum[i] + sum[i + kFloats / 2];
  return total;
}

[[gnu::always_inline]] inline void addScaled(Floats* to, const Floats* from, float factor) {
  KAESHI_EACH_PART(i) to[i] += from[i] * factor;
}

Inputs inputsOf(Position position) {
  const int* folded = networkFolding().folded.data();
  const NetworkStates states = moverPatterns<kNetworkPatterns>(position);
  Inputs inputs;
  std::size_t size = 0;
  for (; size < kNetworkPatterns.size(); ++size)
    inputs[size] = folded[kNetworkLayout.row(states, size)];
  for (const int row : Access::rows(position, movesOf(position), movesOf(position.passed()))) {
    inputs[size++] = folded[kNetworkLayout.rows + row];
  }
  return inputs;
}

// Adds the head's gradient to `gradient`, and returns that of the embedding sum.
RowVectors learnHead(FloatHead& head, FloatHead& gradient, const RowVectors& sum, float label) {
  RowVectors positive;
  RowVectors squares;
  KAESHI_EACH_PART(i) {
    positive.parts[i] = sum.parts[i] > 0 ? sum.parts[i] : 0;
    squares.parts[i] = positive.parts[i] * positive.parts[i];
  }
  std::array<float, kHiddenWidth> hidden;
  std::array<float, kOutputs> outputs{};
  for (int unit = 0; unit < kHiddenWidth; ++unit) {
    const float input =
        head.hiddenBias[unit] + dotWith(squares, head.hiddenWeights[unit].values.data());
    hidden[unit] = std::max(input, 0.0F);
  }
  for (int output = 0; output < kOutputs; ++output) {
    float* weights = head.outputWeights[output].data();
    outputs[output] = head.outputBias[output] + dotWith(sum, weights);
    for (int unit = 0; unit < kHiddenWidth; ++unit) {
      outputs[output] += hidden[unit] * weights[kEmbeddingWidth + unit];
    }
  }

  // Huber losses. The spread learns the size of the score's miss, and counts for less.
  constexpr float kKnee = 6.0F / kDiscsPerOutput;
  constexpr float kSpreadShare = 0.25F;
  const float miss = outputs[0] - label;
  const std::array<float, kOutputs> slopes{
      std::clamp(miss, -kKnee, kKnee),
      kSpreadShare * std::clamp(outputs[1] - std::abs(miss), -2 * kKnee, 2 * kKnee)};

  RowVectors sumSlope{};
  std::array<float, kHiddenWidth> hiddenSlopes{};
  for (int output = 0; output < kOutputs; ++output) {
    float* weights = head.outputWeights[output].data();
    float* changes = gradient.outputWeights[output].data();
    addScaled(sumSlope.parts, partsOf(weights), slopes[output]);
    addScaled(partsOf(changes), sum.parts, slopes[output]);
    gradient.outputBias[output] += slopes[output];
    for (int unit = 0; unit < kHiddenWidth; ++unit) {
      changes[kEmbeddingWidth + unit] += hidden[unit] * slopes[output];
      hiddenSlopes[unit] += weights[kEmbeddingWidth + unit] * slopes[output];
    }
  }
  Bitboard active = 0;
  for (int unit = 0; unit < kHiddenWidth; ++unit) active |= Bitboard{hidden[unit] > 0} << unit;
  RowVectors squareSlope{};
  for (const int unit : SquaresOf(active)) {
    addScaled(squareSlope.parts, partsOf(head.hiddenWeights[unit].values.data()),
              hiddenSlopes[unit]);
    addScaled(partsOf(gradient.hiddenWeights[unit].values.data()), squares.parts,
              hiddenSlopes[unit]);
    gradient.hiddenBias[unit] += hiddenSlopes[unit];
  }
  KAESHI_EACH_PART(i) sumSlope.parts[i] += 2 * positive.parts[i] * squareSlope.parts[i];
  return sumSlope;
}

[[gnu::always_inline]] inline void prefetchRow(const FloatRow& row) {
#pragma GCC unroll 8
  for (int i = 0; i < kEmbeddingWidth; i += 16) __builtin_prefetch(&row.values[i]);
}

void findSlopes(FloatNetwork& network, std::span<const Sample> samples, unsigned phases,
                std::span<Lesson> lessons, std::span<FloatHead> gradients) {
  FloatRow* embedding = network.embedding().data();
  std::vector<std::size_t> ours;
  ours.reserve(samples.size());
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const Position position = samples[index].position();
    if ((phases >> phaseOf(position.emptyCount()) & 1) == 0) continue;
    lessons[index].inputs = inputsOf(position);
    ours.push_back(index);
  }
  for (std::size_t turn = 0; turn < ours.size(); ++turn) {
    const Sample& sample = samples[ours[turn]];
    Lesson& lesson = lessons[ours[turn]];
    const Inputs& upcoming = lessons[ours[std::min(turn + 1, ours.size() - 1)]].inputs;
    RowVectors sum{};
    for (int input = 0; input < kNetworkInputs; ++input) {
      KAESHI_EACH_PART(i) sum.parts[i] += partsOf(embedding[lesson.inputs[input]].values.data())[i];
      prefetchRow(embedding[upcoming[input]]);
    }
    const int phase = phaseOf(sample.position().emptyCount());
    const float label = static_cast<float>(sample.label) / (Scaled::kPerDisc * kDiscsPerOutput);
    const RowVectors slope = learnHead(network.heads()[phase], gradients[phase], sum, label);
    std::memcpy(&lesson.slope, &slope, sizeof slope);
  }
}

void stepRows(FloatNetwork& network, std::span<const Lesson> lessons, int first, int end,
              std::span<const RowStep> steps, float rate) {
  FloatRow* embedding = network.embedding().data();
  for (std::size_t index = 0; index < lessons.size(); ++index) {
    const Inputs& upcoming = lessons[std::min(index + 1, lessons.size() - 1)].inputs;
    RowVectors slope;
    std::memcpy(&slope, &lessons[index].slope, sizeof slope);
    for (int input = first; input < end; ++input) {
      prefetchRow(embedding[upcoming[input]]);
      __builtin_prefetch(&steps[upcoming[input]]);
      const int row = lessons[index].inputs[input];
      Floats* values = partsOf(embedding[row].values.data());
      const float step = rate * steps[row].rate;
      const float kept = 1 - rate * steps[row].decay;
      KAESHI_EACH_PART(i) values[i] = values[i] * kept - slope.parts[i] * step;
    }
  }
}

}  // namespace

const Backpropagation kBackpropagation{inputsOf, findSlopes, stepRows};

KAESHI_ISA_END
