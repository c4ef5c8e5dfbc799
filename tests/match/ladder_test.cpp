#include "match/ladder.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace kaeshi::impl {
namespace {

Ladder ladderAfter(int level, int wins, int draws, int losses) {
  Ladder ladder;
  for (int game = 0; game < wins; ++game) ladder.add(level, 2);
  for (int game = 0; game < draws; ++game) ladder.add(level, 1);
  for (int game = 0; game < losses; ++game) ladder.add(level, 0);
  return ladder;
}

// A player of that rating meets the levels that the ladder chooses, two games at a time.
Ladder climbedBy(double rating, int pairs, Random& random) {
  Ladder ladder;
  for (int pair = 0; pair < pairs; ++pair) {
    const int level = ladder.nextLevel();
    const double odds = std::pow(10, (rating - describeLevel(level).rating) / 400);
    for (int game = 0; game < 2; ++game) {
      ladder.add(level, randomFraction(random) < odds / (1 + odds) ? 2 : 0);
    }
  }
  return ladder;
}

TEST(Ladder, GivesTenToOneALeadOf400) {
  EXPECT_FALSE(Ladder().rating());
  EXPECT_NEAR(ladderAfter(3, 10, 0, 1).rating()->elo, describeLevel(3).rating + 400, 0.01);
  EXPECT_NEAR(ladderAfter(7, 0, 2, 9).rating()->elo, describeLevel(7).rating - 400, 0.01);
}

TEST(Ladder, HasTheNormalIntervalAfterManyGames) {
  const EloEstimate rating = *ladderAfter(4, 500, 0, 500).rating();
  const double reach = 1.96 * 400 / std::log(10) / std::sqrt(1000 * 0.25);
  EXPECT_NEAR(rating.low, describeLevel(4).rating - reach, 0.1);
  EXPECT_NEAR(rating.high, describeLevel(4).rating + reach, 0.1);
}

TEST(Ladder, BoundsOnlyOneSideOfAPerfectScore) {
  // Twenty wins are exp(-1.92) times as likely at this chance as at certainty.
  const double chance = std::exp(-1.920729 / 20);
  const double lead = 400 * std::log10(chance / (1 - chance));
  const EloEstimate won = *ladderAfter(kTopLevel, 20, 0, 0).rating();
  EXPECT_NEAR(won.low, describeLevel(kTopLevel).rating + lead, 0.01);
  EXPECT_EQ(won.elo, INFINITY);
  EXPECT_EQ(won.high, INFINITY);
  const EloEstimate lost = *ladderAfter(1, 0, 0, 20).rating();
  EXPECT_NEAR(lost.high, describeLevel(1).rating - lead, 0.01);
  EXPECT_EQ(lost.elo, -INFINITY);
  EXPECT_EQ(lost.low, -INFINITY);
}

TEST(Ladder, ItsIntervalHoldsTheTruthNineteenTimesInTwenty) {
  constexpr int kClimbs = 600;
  Random random(1);
  int held = 0;
  double width = 0;
  for (int climb = 0; climb < kClimbs; ++climb) {
    const double truth =
        std::lerp(describeLevel(1).rating, describeLevel(kTopLevel).rating, randomFraction(random));
    const EloEstimate rating = *climbedBy(truth, 20, random).rating();
    held += static_cast<int>(rating.low <= truth && truth <= rating.high);
    width += (rating.high - rating.low) / kClimbs;
  }
  EXPECT_NEAR(held, 0.95 * kClimbs, 0.03 * kClimbs);
  // Forty games against an exact equal would give 215.
  EXPECT_LT(width, 280);
}

TEST(Ladder, ReachesEitherEnd) {
  Random random(1);
  EXPECT_EQ(climbedBy(-9000, 8, random).nextLevel(), 1);
  EXPECT_EQ(climbedBy(9000, 8, random).nextLevel(), kTopLevel);
  EXPECT_NE(Ladder().nextLevel(0), Ladder().nextLevel(1));
}

}  // namespace
}  // namespace kaeshi::impl
