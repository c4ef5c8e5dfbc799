#include <gtest/gtest.h>

#include "core/random.hpp"
#include "eval/pattern_update.hpp"
#include "eval/ranker_forward.hpp"
#include "eval/weights.hpp"

namespace kaeshi::impl {
namespace {

TEST(LinearRanker, StillRanksByTheSumOfItsEntries) {
  Parameters parameters;
  LinearRanker& linear = std::get<LinearRanker>(parameters.small->ranker);
  Random random(1);
  const auto fill = [&](auto& tables) {
    for (auto& table : tables) {
      for (std::int16_t& entry : table)
        entry = static_cast<std::int16_t>(4 * (randomBelow(random, 1001) - 500));
    }
  };
  fill(linear.features);
  fill(linear.patterns);
  const Weights weights(parameters);
  std::optional<int> offset;
  for (int i = 0; i < 500; ++i) {
    const int empties = 8 + i % 13;
    const Position position = randomPosition(random, empties);
    for (Bitboard moves = legalMoves(position); moves != 0;) {
      const portable::MoveLanes move(position, moves);
      const portable::BoardRows rows = portable::boardRows(position, move);
      const RankerStates states = portable::moverPatterns<kRankerPatterns>(
          play(position, static_cast<Square>(move.square)));
      const int tier = static_cast<int>(empties >= 10) + static_cast<int>(empties >= 13);
      int sum = Linear<kRankerPatterns>::evaluate(states, linear.patterns[tier].data());
      for (const Bitboard row : rows.rows) sum += linear.features[empties - 8][row];
      const int rank = portable::RankerSum(weights.ranker(), empties, states, rows, 0)
                           .rank(weights.ranker(), empties);
      ASSERT_EQ(rank - sum, offset.value_or(rank - sum));
      offset = rank - sum;
    }
  }
}

TEST(Policy, AddsAStoredNumberForEachPatternThatHoldsTheMove) {
  Parameters parameters;
  parameters.policy.assign(storedPolicySize(), 1);
  const Weights weights(parameters);
  Random random(2);
  for (int i = 0; i < 300; ++i) {
    const Position position = randomPosition(random, 1 + i % 59);
    const NetworkStates states = portable::moverPatterns<kNetworkPatterns>(position);
    for (const Square square : SquaresOf(position.empties())) {
      const auto holds = [&](const Pattern& pattern) { return contains(pattern.mask(), square); };
      ASSERT_EQ(weights.policy().promiseOf(states, square),
                std::ranges::count_if(kNetworkPatterns, holds));
    }
  }
}

TEST(Policy, ComesBackFromItsTable) {
  StoredPolicy stored(storedPolicySize());
  Random random(3);
  for (std::int8_t& entry : stored) entry = static_cast<std::int8_t>(random());
  std::vector<std::int8_t> table(Policy::kPlaces);
  unpackPolicy(stored, table);
  EXPECT_TRUE(packPolicy(table) == stored);
}

}  // namespace
}  // namespace kaeshi::impl
