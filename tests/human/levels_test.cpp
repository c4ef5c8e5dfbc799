#include "human/levels.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "base/error.hpp"
#include "core/random.hpp"

namespace kaeshi::impl {
namespace {

std::optional<int> suggestedAfter(const std::vector<LevelResult>& results) {
  return suggestedLevel(results);
}

TEST(SuggestedLevel, MovesOneStepAfterThreeLikeResults) {
  EXPECT_EQ(suggestedAfter({{4, 1}, {4, 1}}), std::nullopt);
  for (int level = 1; level <= kTopLevel; ++level) {
    EXPECT_EQ(suggestedAfter({3, {level, 1}}), std::min(level + 1, kTopLevel));
    EXPECT_EQ(suggestedAfter({3, {level, 0}}), std::max(level - 1, 1));
    EXPECT_EQ(suggestedAfter({{level, 1}, {level, 0.5}, {level, 0}}), level);
  }
  EXPECT_THROW(suggestedAfter({3, {0, 1}}), Error);
}

TEST(SuggestedLevel, FollowsAPlayerWhoHasImproved) {
  std::vector<LevelResult> results(200, {3, 0});
  results.insert(results.end(), 30, {6, 0.5});
  EXPECT_EQ(suggestedLevel(results), 6);
}

TEST(SuggestedLevel, LeadsAPlayerToTheirOwnLevel) {
  Random random(7);
  int right = 0;
  for (int player = 0; player < 50; ++player) {
    const int own = 1 + player % kTopLevel;
    std::vector<LevelResult> results;
    while (results.size() < 30) {
      const int level = suggestedLevel(results).value_or(3);
      const double gap = describeLevel(level).rating - describeLevel(own).rating;
      results.push_back(
          {level, randomFraction(random) * (1 + std::pow(10, gap / 400)) < 1 ? 1. : 0.});
    }
    EXPECT_NEAR(suggestedLevel(results).value_or(0), own, 1);
    right += suggestedLevel(results) == own ? 1 : 0;
  }
  EXPECT_GE(right, 35);
}

}  // namespace
}  // namespace kaeshi::impl
