#pragma once

// The solver's move ordering: a very small network, which sees the position after a move and
// estimates what that move costs, in nodes for each cut that it yields. The rank is minus the
// logarithm of that cost.

#include "core/facts.hpp"
#include "eval/linear.hpp"
#include "eval/scaled.hpp"

namespace kaeshi::impl {

inline constexpr auto kRankerPatterns = everyImageOf<8>({"a1..h1", "a1..c1 a2..c2 a3..c3"});
using RankerStates = PatternLanes<kRankerPatterns.size()>;

constexpr int kRankerWidth = 16;
struct alignas(2 * kRankerWidth) RankerUnits : std::array<std::int16_t, kRankerWidth> {};

// As search reads it. Each input picks a row of units, and the rows are added to the stage's bias.
// The positive sums, weighted, make the rank.
struct Ranker {
  // Moves are ranked from kLeastEmpties up, and from kNetworkEmpties up the network has a say.
  static constexpr int kLeastEmpties = 11;
  static constexpr int kNetworkEmpties = 13;
  static constexpr int kMostEmpties = 20;  // the stages for this many and one fewer serve all above
  static constexpr int kFirstStage = 8;  // files hold a stage for each number of empties from this
  static constexpr int kStages = kMostEmpties - kFirstStage + 1;
  static constexpr int kPatternRows = Linear<kRankerPatterns>::kLayout.rows;
  static constexpr int kOne = 256;  // a difference that makes a move e times as cheap
  // A unit or a weight of 1.0, and the shift that brings their product to kOne.
  static constexpr int kUnitOne = 1024;
  static constexpr int kShift = 12;

  // The features of a move: where the rows of each begin.
  static constexpr int kReplies = 0;
  static constexpr int kCornerReplies = kReplies + 32;
  static constexpr int kFrontier = kCornerReplies + 8;
  static constexpr int kFlips = kFrontier + 32;
  static constexpr int kSquare = kFlips + 32;
  static constexpr int kAdjacent = kSquare + kSquares * 2;
  static constexpr int kQuadrant = kAdjacent + 9 * 9;
  static constexpr int kLonely = kQuadrant + 16 * 16;
  static constexpr int kMargin = kLonely + 8 * 8;
  static constexpr int kMarginSteps = 257;
  static constexpr int kSpread = kMargin + kMarginSteps;
  static constexpr int kSureness = kSpread + 65;
  static constexpr int kSurenessSteps = 129;
  static constexpr int kFeatureRows = kSureness + kSurenessSteps;

  struct Stage {
    RankerUnits bias;
    RankerUnits weights;
  };

  std::array<Stage, kStages> stages;
  std::array<RankerUnits, kFeatureRows> features;
  std::array<RankerUnits, kPatternRows> patterns;

  static constexpr int stageOf(int empties) {
    return std::min(empties, kMostEmpties - (empties & 1)) - kFirstStage;
  }

  // `margin` is how far the move's estimated score lies above the bound that it has to beat.
  [[gnu::always_inline]] static std::array<int, 3> networkRows(Scaled margin, Scaled spread) {
    constexpr int kQuarterDisc = Scaled::kPerDisc / 4;
    const int sureness = margin.units * 16 / std::max(spread.units, 1);
    return {kMargin + kMarginSteps / 2 +
                std::clamp(margin.units / kQuarterDisc, -kMarginSteps / 2, kMarginSteps / 2),
            kSpread + spread.units / kQuarterDisc,
            kSureness + kSurenessSteps / 2 +
                std::clamp(sureness, -kSurenessSteps / 2, kSurenessSteps / 2)};
  }
};

}  // namespace kaeshi::impl
