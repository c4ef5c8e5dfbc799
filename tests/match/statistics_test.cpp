#include "match/statistics.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "core/random.hpp"

namespace kaeshi::impl {
namespace {

// A pair of games without draws, between engines `elo` apart.
void addRandomPair(PairCounts& pairs, Random& random, double elo) {
  const double chance = 1 / (1 + std::exp(-elo * std::log(10) / 400));
  int halfPoints = 0;
  for (int game = 0; game < 2; ++game) halfPoints += randomFraction(random) < chance ? 2 : 0;
  ++pairs[halfPoints];
}

TEST(Elo, ThreeQuartersIs191) {
  EXPECT_NEAR(estimateElo({0, 0, 50, 0, 50}).elo, 190.85, 0.01);
  EXPECT_NEAR(estimateElo({50, 0, 50, 0, 0}).elo, -190.85, 0.01);
}

TEST(Elo, AShortCleanSweepProvesNothing) {
  const EloEstimate estimate = estimateElo({0, 0, 0, 0, 1});
  EXPECT_TRUE(std::isinf(estimate.elo));
  EXPECT_LT(estimate.low, 0);
}

TEST(Elo, SplitPairsGiveANarrowerIntervalThanSweptOnes) {
  EXPECT_GT(estimateElo({0, 0, 100, 0, 0}).high, 0);
  EXPECT_LT(estimateElo({5, 0, 90, 0, 5}).high * 2, estimateElo({50, 0, 0, 0, 50}).high);
}

TEST(Elo, TheIntervalHoldsTheTruthNineteenTimesInTwenty) {
  Random random(1);
  int held = 0;
  for (int match = 0; match < 2000; ++match) {
    PairCounts pairs{};
    for (int pair = 0; pair < 200; ++pair) addRandomPair(pairs, random, 60);
    const EloEstimate estimate = estimateElo(pairs);
    held += estimate.low < 60 && 60 < estimate.high ? 1 : 0;
  }
  EXPECT_NEAR(held, 1900, 35);
}

TEST(Sprt, ErrsAboutOnceInTwentyUnderEitherHypothesis) {
  const Sprt sprt{0, 40};
  Random random(2);
  for (const Sprt::Verdict truth : {Sprt::Verdict::H0, Sprt::Verdict::H1}) {
    int wrong = 0;
    for (int test = 0; test < 1000; ++test) {
      PairCounts pairs{};
      while (sprt.verdict(pairs) == Sprt::Verdict::Undecided) {
        addRandomPair(pairs, random, truth == Sprt::Verdict::H0 ? sprt.elo0 : sprt.elo1);
      }
      wrong += sprt.verdict(pairs) != truth ? 1 : 0;
    }
    EXPECT_NEAR(wrong, 50, 25);
  }
}

}  // namespace
}  // namespace kaeshi::impl
