#pragma once

// The two forms in which a weights file may hold the ranker.

#include <variant>

#include "eval/ranker.hpp"

namespace kaeshi::impl {

// Which of the ranker's pattern rows are mirror images, and so stored once.
const Folding& rankerFolding();

struct NetworkRanker {
  // The patterns are most of it, so their numbers are bytes that count steps of this size.
  static constexpr int kPatternStep = 16;
  using PatternRow = std::array<std::int8_t, kRankerWidth>;

  std::array<Ranker::Stage, Ranker::kStages> stages{};
  std::array<RankerUnits, Ranker::kFeatureRows> features{};
  std::vector<PatternRow> patterns = std::vector<PatternRow>(rankerFolding().count);

  void unpackInto(Ranker& ranker) const;
};

// The form of version 1: a rank is a plain sum of table entries.
struct LinearRanker {
  static constexpr int kTiers = 3;

  std::array<std::array<std::int16_t, Ranker::kFeatureRows>, Ranker::kStages> features{};
  std::array<std::array<std::int16_t, Ranker::kPatternRows>, kTiers> patterns{};

  // Fewest replies first, corners counting twice, and then odd quadrants.
  LinearRanker();

  void unpackInto(Ranker& ranker) const;
};

using StoredRanker = std::variant<LinearRanker, NetworkRanker>;

}  // namespace kaeshi::impl
