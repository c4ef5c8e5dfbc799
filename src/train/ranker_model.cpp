#include "train/ranker_model.hpp"

#include <cmath>

#include "eval/pattern_update.hpp"
#include "eval/ranker_rows.hpp"

namespace kaeshi::impl {
namespace {

// Feature parameters come in blocks: one for each stage, one for each tier and parity, and one for
// all. A block has a place for each row, and then one for each feature's overall slope.
constexpr int kBlockSize = 2 * Ranker::kFeatureRows;
constexpr int kTierBlocks = Ranker::kStages;
constexpr int kCommonBlock = kTierBlocks + 2 * Ranker::kTiers;
constexpr int kFirstPatternParameter = (kCommonBlock + 1) * kBlockSize;
// Smaller factors learn more slowly, which keeps the less shared parameters small.
constexpr float kStageFactor = 0.4F;
constexpr float kTierPatternFactor = 0.5F;
constexpr float kRankerRate = 0.2F;
constexpr float kInitialSquaredSlope = 10;

// A feature that counts something is interpolated between knots this many rows apart; 0 marks
// one whose rows are unrelated.
struct Feature {
  int firstRow;
  int rowsPerKnot;
  int centre;
};
constexpr std::array<Feature, 11> kFeatures{{{Ranker::kReplies, 1, 4},
                                             {Ranker::kCornerReplies, 1, 0},
                                             {Ranker::kFrontier, 2, 8},
                                             {Ranker::kFlips, 2, 4},

                                             {Ranker::kSquare, 0, 0},
                                             {Ranker::kAdjacent, 0, 0},
                                             {Ranker::kQuadrant, 0, 0},
                                             {Ranker::kLonely, 0, 0},
                                             {Ranker::kMargin, 16, Ranker::kMarginSteps / 2},
                                             {Ranker::kSpread, 8, 16},
                                             {Ranker::kSureness, 8, Ranker::kSurenessSteps / 2}}};

int foldedRow(int row) {
  if (row >= Ranker::kAdjacent) return row;
  const int offset = row - Ranker::kSquare;
  Square least = kSquares;
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    least = std::min(least, transformSquare(offset / 2, symmetry));
  }
  return Ranker::kSquare + least * 2 + offset % 2;
}

}  // namespace

RankerModel::RankerModel() {
  folding_.addSet(kRankerPatterns);
  values_.resize(kFirstPatternParameter + (Ranker::kTiers + 1) * folding_.count);
  squaredSlopes_.resize(values_.size(), kInitialSquaredSlope);
}

void RankerModel::addFeatureTerms(int empties, int row, Terms& terms) const {
  const Feature& feature = *(std::ranges::upper_bound(kFeatures, row, {}, &Feature::firstRow) - 1);
  const int stage = Ranker::stageOf(empties);
  const std::array<Term, 3> blocks{{{stage, kStageFactor},
                                    {kTierBlocks + 2 * Ranker::tierOf(empties) + stage % 2, 1},
                                    {kCommonBlock, 1}}};
  for (const auto [block, factor] : blocks) {
    const int first = block * kBlockSize;
    if (feature.rowsPerKnot == 0) {
      terms.push_back({first + foldedRow(row), factor});
      continue;
    }
    const auto spacing = static_cast<float>(feature.rowsPerKnot);
    const int past = (row - feature.firstRow) % feature.rowsPerKnot;
    const float along = static_cast<float>(past) / spacing;
    const auto fromCentre = static_cast<float>(row - feature.firstRow - feature.centre);
    terms.push_back({first + row - past, factor * (1 - along)});
    if (past != 0) terms.push_back({first + row - past + feature.rowsPerKnot, factor * along});
    terms.push_back({first + Ranker::kFeatureRows + feature.firstRow, fromCentre / spacing / 2});
  }
}

void RankerModel::addPatternTerms(int tier, int row, Terms& terms) const {
  const int parameter = kFirstPatternParameter + folding_.folded[row];
  terms.push_back({parameter, 1});
  terms.push_back({parameter + (tier + 1) * folding_.count, kTierPatternFactor});
}

RankerModel::Terms RankerModel::termsOf(const ProofChoice& choice,
                                        const ProofChoice::Move& move) const {
  const int empties = choice.position.emptyCount();
  const Bitboard flipped = flips(choice.position, move.square);
  const Position child = choice.position.played(move.square, flipped);
  Terms terms;
  terms.reserve(128);
  Bitboard only = bit(move.square);
  for (const Bitboard row : portable::boardRows(choice.position, {choice.position, only}).rows) {
    addFeatureTerms(empties, static_cast<int>(row), terms);
  }
  if (empties >= Ranker::kNetworkEmpties) {
    const Scaled margin = move.evaluation.score - Scaled::fromDiscs(choice.alpha);
    for (const int row : Ranker::networkRows(margin, move.evaluation.spread)) {
      addFeatureTerms(empties, row, terms);
    }
  }
  const RankerStates states = portable::moverPatterns<kRankerPatterns>(child);
  for (std::size_t id = 0; id < kRankerPatterns.size(); ++id) {
    addPatternTerms(Ranker::tierOf(empties), Linear<kRankerPatterns>::kLayout.row(states, id),
                    terms);
  }
  return terms;
}

float RankerModel::sum(const Terms& terms) const {
  float total = 0;
  for (const auto [parameter, factor] : terms) total += values_[parameter] * factor;
  return total;
}

// The loss is the expected log cost of the first move, were it drawn by the softmax of the ranks.
void RankerModel::learn(const ProofChoice& choice) {
  // After a move that fails, a cut must still be found, and seldom is it the cheapest.
  const float afterFailure = 1.3F * choice.cheapestCut();
  struct Option {
    Terms terms;
    float rank;
    float logCost;
    float odds = 0;
  };
  std::vector<Option> options;
  float topRank = -INFINITY;
  for (const ProofChoice::Move& move : choice.moves) {
    Terms terms = termsOf(choice, move);
    const float rank = sum(terms);
    options.push_back(
        {std::move(terms), rank, std::log(move.nodes + (move.cuts ? 0 : afterFailure))});
    topRank = std::max(topRank, rank);
  }
  float allOdds = 0;
  float expected = 0;
  for (Option& option : options) {
    // Ranks grow with the data, so only their differences are safe to exponentiate.
    option.odds = std::exp(std::max(option.rank - topRank, -30.0F));
    allOdds += option.odds;
    expected += option.odds * option.logCost;
  }
  const auto eachSlope = [&](const auto& use) {
    for (const auto& [terms, rank, logCost, odds] : options) {
      const float slope = choice.weight * odds / allOdds * (logCost - expected / allOdds);
      for (const auto [parameter, factor] : terms) use(parameter, slope * factor);
    }
  };
  // Two passes, so that what all the moves share takes equal steps, which cancel.
  eachSlope([&](int parameter, float slope) { squaredSlopes_[parameter] += slope * slope; });
  eachSlope([&](int parameter, float slope) {
    values_[parameter] -= kRankerRate * slope / std::sqrt(squaredSlopes_[parameter]);
  });
}

float RankerModel::cost(const ProofChoice& choice) const {
  std::vector<std::pair<float, const ProofChoice::Move*>> ranked;
  for (const ProofChoice::Move& move : choice.moves)
    ranked.emplace_back(-sum(termsOf(choice, move)), &move);
  std::ranges::sort(ranked);
  float nodes = 0;
  for (const auto& [rank, move] : ranked) {
    nodes += move->nodes;
    if (move->cuts) break;
  }
  return nodes;
}

void RankerModel::quantiseInto(Ranker& ranker) const {
  const auto quantised = [&](const auto& addTerms) {
    Terms terms;
    addTerms(terms);
    return static_cast<std::int16_t>(std::clamp(sum(terms), -120.0F, 120.0F) * Ranker::kOne);
  };
  for (int stage = 0; stage < Ranker::kStages; ++stage) {
    for (int row = 0; row < Ranker::kFeatureRows; ++row) {
      ranker.features[stage][row] = quantised(
          [&](Terms& terms) { addFeatureTerms(stage + Ranker::kLeastEmpties, row, terms); });
    }
  }
  for (int tier = 0; tier < Ranker::kTiers; ++tier) {
    for (int row = 0; row < Ranker::kPatternRows; ++row) {
      ranker.patterns[tier][row] =
          quantised([&](Terms& terms) { addPatternTerms(tier, row, terms); });
    }
  }
}

}  // namespace kaeshi::impl
