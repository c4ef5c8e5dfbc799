#include "eval/stored_ranker.hpp"

namespace kaeshi::impl {

const Folding& rankerFolding() {
  static const Folding folding = [] {
    Folding rows;
    rows.addSet(kRankerPatterns);
    return rows;
  }();
  return folding;
}

void NetworkRanker::unpackInto(Ranker& ranker) const {
  ranker.stages = stages;
  ranker.features = features;
  for (int row = 0; row < Ranker::kPatternRows; ++row) {
    const PatternRow steps = patterns[rankerFolding().folded[row]];
    for (int unit = 0; unit < kRankerWidth; ++unit) {
      ranker.patterns[row][unit] = static_cast<std::int16_t>(steps[unit] * kPatternStep);
    }
  }
}

LinearRanker::LinearRanker() {
  const auto rank = [](double nats) { return static_cast<std::int16_t>(Ranker::kOne * nats); };
  for (auto& stage : features) {
    for (int i = 0; i < 32; ++i) stage[Ranker::kReplies + i] = rank(-i);
    for (int i = 0; i <= 4; ++i) stage[Ranker::kCornerReplies + i] = rank(-i);
    for (Square square = 0; square < kSquares; ++square) {
      stage[Ranker::kSquare + 2 * square] = rank(0.5);
    }
    constexpr int kLevel = Ranker::kMarginSteps / 2;
    for (int i = 0; i < Ranker::kMarginSteps; ++i) {
      stage[Ranker::kMargin + i] = rank((i - kLevel) / 12.0);
    }
  }
}

// Each stage's sum gets a unit of its own, scaled down to fit and biased so as to stay positive.
void LinearRanker::unpackInto(Ranker& ranker) const {
  static_assert(Ranker::kStages <= kRankerWidth);
  constexpr int kScale = 4;
  ranker.stages = {};
  for (int stage = 0; stage < Ranker::kStages; ++stage) {
    ranker.stages[stage].bias[stage] = INT16_MAX / 2;
    ranker.stages[stage].weights[stage] = kScale << Ranker::kShift;
  }
  const auto unpack = [](auto& rows, const auto& tableOf) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row] = {};
      for (int unit = 0; unit < Ranker::kStages; ++unit) {
        rows[row][unit] = static_cast<std::int16_t>(tableOf(unit)[row] / kScale);
      }
    }
  };
  unpack(
      ranker.features, [&](int stage) -> auto& { return features[stage]; });
  unpack(
      ranker.patterns, [&](int stage) -> auto& {
        const int empties = stage + Ranker::kFirstStage;
        return patterns[empties < 10 ? 0 : (empties < 13 ? 1 : 2)];
      });
}

}  // namespace kaeshi::impl
