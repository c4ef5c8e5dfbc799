#include "train/ranker_model.hpp"

#include <cmath>

#include "eval/pattern_update.hpp"
#include "eval/ranker_forward.hpp"

namespace kaeshi::impl {
namespace {

// The model's rows. A stage's weights are the sum of two: its own, and those that it shares.
constexpr int kFirstBias = Ranker::kFeatureRows;
constexpr int kFirstWeights = kFirstBias + Ranker::kStages;
constexpr int kSharedWeights = kFirstWeights + Ranker::kStages;
constexpr int kFirstPattern = kSharedWeights + 1;

constexpr float kRowRate = 0.07F;
constexpr float kSharedWeightRate = 0.03F;
constexpr float kStageWeightRate = 0.01F;
// Two units start so high that they are never cut off, and carry what is linear.
constexpr int kLinearUnits = 2;

// Ranks are logarithms of cost, so a small difference must already make a clear choice.
constexpr float kSharpness = 6;
constexpr float kChoiceShare = 2;
constexpr float kYieldShare = 0.07F;
constexpr float kCostPower = 0.8F;

float meanLogNodes(const ProofChoice& choice) {
  float sum = 0;
  for (const ProofChoice::Move& move : choice.moves()) sum += std::log(move.nodes);
  return sum / static_cast<float>(choice.size);
}

int stageOf(const ProofChoice& choice) { return Ranker::stageOf(choice.position.emptyCount()); }

// The row that stands for this square's mirror images too.
int foldedSquareRow(int row) {
  const int offset = row - Ranker::kSquare;
  Square least = kSquares;
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    least = std::min(least, transformSquare(offset / 2, symmetry));
  }
  return Ranker::kSquare + least * 2 + offset % 2;
}

template <typename Integer, typename Floats>
void quantise(const Floats& from, std::array<Integer, kRankerWidth>& to, float one) {
  constexpr float kMost = std::numeric_limits<Integer>::max();
  for (int unit = 0; unit < kRankerWidth; ++unit) {
    to[unit] = static_cast<Integer>(std::clamp(std::round(from[unit] * one), -kMost, kMost));
  }
}

}  // namespace

RankerModel::RankerModel(std::span<const ProofChoice> survey, Random& random)
    : rows_(kFirstPattern + rankerFolding().count) {
  for (Row& row : std::span(rows_).first(Ranker::kMargin)) {
    for (float& unit : row.units) unit = 0.2F * static_cast<float>(randomFraction(random)) - 0.1F;
  }
  for (int unit = 0; unit < kRankerWidth; ++unit) {
    rows_[kSharedWeights].units[unit] = unit % 2 == 0 ? 0.5F : -0.5F;
  }
  std::array<int, Ranker::kStages> counts{};
  for (const ProofChoice& choice : survey) {
    float& mean = usualLogNodes_[stageOf(choice)];
    mean += (meanLogNodes(choice) - mean) / static_cast<float>(++counts[stageOf(choice)]);
  }
  for (Row& bias : std::span(rows_).subspan(kFirstBias, Ranker::kStages)) {
    std::fill_n(bias.units.begin(), kLinearUnits, 8);
  }
}

// The features that come from the network's score are interpolated between a few of their rows.
void RankerModel::addFeature(int row, Pass& pass) {
  if (row >= Ranker::kSquare && row < Ranker::kAdjacent) return pass.add(foldedSquareRow(row), 1);
  if (row < Ranker::kMargin) return pass.add(row, 1);
  const int first = row < Ranker::kSpread
                        ? Ranker::kMargin
                        : (row < Ranker::kSureness ? Ranker::kSpread : Ranker::kSureness);
  const int spacing = first == Ranker::kMargin ? 16 : 8;
  const int past = (row - first) % spacing;
  const float along = static_cast<float>(past) / static_cast<float>(spacing);
  pass.add(row - past, 1 - along);
  if (past != 0) pass.add(row - past + spacing, along);
}

void RankerModel::addUp(Pass& pass) const {
  for (const auto [row, factor] : std::span(pass.terms).first(pass.size)) {
    for (int unit = 0; unit < kRankerWidth; ++unit)
      pass.sums[unit] += rows_[row].units[unit] * factor;
  }
}

RankerModel::Units RankerModel::weightsOf(int stage) const {
  Pass pass;
  pass.add(kSharedWeights, 1);
  pass.add(kFirstWeights + stage, 1);
  addUp(pass);
  return pass.sums;
}

RankerModel::Pass RankerModel::run(const ProofChoice& choice, const ProofChoice::Move& move) const {
  Pass pass;
  pass.add(kFirstBias + stageOf(choice), 1);
  Bitboard only = bit(move.square);
  const portable::MoveLanes played(choice.position, only);
  for (const Bitboard row : portable::boardRows(choice.position, played).rows) {
    addFeature(static_cast<int>(row), pass);
  }
  if (choice.position.emptyCount() >= Ranker::kNetworkEmpties) {
    const Scaled margin = move.evaluation.score - Scaled::fromDiscs(choice.alpha);
    for (const int row : Ranker::networkRows(margin, move.evaluation.spread)) addFeature(row, pass);
  }
  const RankerStates states =
      portable::moverPatterns<kRankerPatterns>(choice.position.played(move.square, played.flipped));
  for (std::size_t id = 0; id < kRankerPatterns.size(); ++id) {
    pass.add(
        kFirstPattern + rankerFolding().folded[Linear<kRankerPatterns>::kLayout.row(states, id)],
        1);
  }
  addUp(pass);
  const Units weights = weightsOf(stageOf(choice));
  for (int unit = 0; unit < kRankerWidth; ++unit) {
    pass.rank += std::max(pass.sums[unit], 0.0F) * weights[unit];
  }
  return pass;
}

// There are two losses. One is the expected log cost of the first move, were it drawn by the
// softmax of the ranks. The other is least where exp(rank) is the cuts that a move yields for each
// node, which makes the ranks of different positions comparable, as the forecast needs.
void RankerModel::learn(const ProofChoice& choice, float rate) {
  // Step 1. The moves' ranks and costs. After a move that fails a cut must still be found, and
  // seldom is it the cheapest.
  const int stage = stageOf(choice);
  const bool cuts = std::isfinite(choice.cheapestCut());
  const float afterFailure = cuts ? 1.5F * choice.cheapestCut() : 0;
  std::array<Pass, ProofChoice::kMostMoves> passes;
  std::array<float, ProofChoice::kMostMoves> logCosts{};
  float topRank = -INFINITY;
  for (int i = 0; i < choice.size; ++i) {
    const ProofChoice::Move& move = choice.priced[i];
    passes[i] = run(choice, move);
    logCosts[i] = std::log(move.nodes + (move.cuts ? 0 : afterFailure));
    topRank = std::max(topRank, passes[i].rank);
  }

  // Step 2. The softmax. Only differences of rank are safe to exponentiate.
  std::array<float, ProofChoice::kMostMoves> odds{};
  float allOdds = 0;
  float expected = 0;
  for (int i = 0; i < choice.size; ++i) {
    odds[i] = std::exp(std::max(kSharpness * (passes[i].rank - topRank), -30.0F));
    allOdds += odds[i];
    expected += odds[i] * logCosts[i];
  }

  // Step 3. Step down the slopes. A dear choice matters more than a cheap one.
  const float weight = std::exp(kCostPower * (meanLogNodes(choice) - usualLogNodes_[stage]));
  const Units weights = weightsOf(stage);
  Units weightSlopes{};
  const auto step = [&](int row, const Units& slopes, float size, float rowRate) {
    Row& target = rows_[row];
    target.squaredSlopes += size;
    const float length = rate * rowRate / std::sqrt(target.squaredSlopes);
    for (int unit = 0; unit < kRankerWidth; ++unit) target.units[unit] -= slopes[unit] * length;
  };
  for (int i = 0; i < choice.size; ++i) {
    const Pass& pass = passes[i];
    const ProofChoice::Move& move = choice.priced[i];
    const float expectedCuts =
        std::min(8.0F, move.nodes * std::exp(pass.rank - usualLogNodes_[stage]));
    float slope = kYieldShare * (expectedCuts - static_cast<float>(move.cuts));
    if (cuts) slope += kChoiceShare * odds[i] / allOdds * (logCosts[i] - expected / allOdds);
    slope *= weight;
    Units slopes;
    for (int unit = 0; unit < kRankerWidth; ++unit) {
      slopes[unit] = pass.sums[unit] > 0 ? weights[unit] * slope : 0;
      weightSlopes[unit] += unit < kLinearUnits ? 0 : std::max(pass.sums[unit], 0.0F) * slope;
    }
    for (const auto [row, factor] : std::span(pass.terms).first(pass.size)) {
      step(row, slopes, slope * slope * factor, kRowRate * factor);
    }
  }
  float size = 0;
  for (const float slope : weightSlopes) size += slope * slope / kRankerWidth;
  step(kSharedWeights, weightSlopes, size, kSharedWeightRate);
  step(kFirstWeights + stage, weightSlopes, size, kStageWeightRate);
}

float RankerModel::cost(const ProofChoice& choice) const {
  std::vector<std::pair<float, const ProofChoice::Move*>> ranked;
  for (const ProofChoice::Move& move : choice.moves())
    ranked.emplace_back(-run(choice, move).rank, &move);
  std::ranges::sort(ranked);
  float nodes = 0;
  for (const auto& [rank, move] : ranked) {
    nodes += move->nodes;
    if (move->cuts) break;
  }
  return nodes;
}

NetworkRanker RankerModel::quantised() const {
  NetworkRanker ranker;
  for (int stage = 0; stage < Ranker::kStages; ++stage) {
    quantise(rows_[kFirstBias + stage].units, ranker.stages[stage].bias, Ranker::kUnitOne);
    quantise(weightsOf(stage), ranker.stages[stage].weights, Ranker::kUnitOne);
  }
  for (int row = 0; row < Ranker::kFeatureRows; ++row) {
    Pass pass;
    addFeature(row, pass);
    addUp(pass);
    quantise(pass.sums, ranker.features[row], Ranker::kUnitOne);
  }
  for (std::size_t row = 0; row < ranker.patterns.size(); ++row) {
    quantise(rows_[kFirstPattern + row].units, ranker.patterns[row],
             float{Ranker::kUnitOne} / NetworkRanker::kPatternStep);
  }
  return ranker;
}

}  // namespace kaeshi::impl
