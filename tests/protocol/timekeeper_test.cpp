#include "protocol/timekeeper.hpp"

#include <gtest/gtest.h>

#include "protocol/gtp_time.hpp"

namespace kaeshi::impl {
namespace {

Limits limitsUnder(const std::optional<Timekeeper>& clock, double late = 0) {
  Limits limits;
  if (clock) clock->narrow(limits, 40, late);
  return limits;
}

double onClock(const std::optional<Timekeeper>& clock) {
  return limitsUnder(clock).clock.value_or(Clock{-1, -1}).remainingSeconds;
}

double forTheMove(const std::optional<Timekeeper>& clock) {
  return limitsUnder(clock).seconds.value_or(-1);
}

// A little under `seconds`, to allow for overhead.
testing::AssertionResult justUnder(double offered, double seconds) {
  if (offered < seconds && offered > seconds * 0.95 - 0.06) return testing::AssertionSuccess();
  return testing::AssertionFailure() << offered << " s offered of " << seconds;
}

GtpClocks afterSettings(int main, int period, int stones) {
  GtpClocks clocks(Timekeeper({.main = 999}));
  clocks.timeSettings(main, period, stones);
  return clocks;
}

TEST(Timekeeper, HalfASecondLastsAGameDespiteOverheadOnEveryMove) {
  constexpr double kOverhead = 0.0005;
  Timekeeper clock({.main = 0.5});
  double used = 0;
  for (int empties = 60; empties > 0; empties -= 2) {
    Limits limits;
    clock.narrow(limits, empties, 0);
    // A far greedier search than ours.
    const double seconds = limits.clock.value_or(Clock{1, 0}).remainingSeconds / 4 + kOverhead;
    clock.charge(seconds);
    used += seconds;
  }
  EXPECT_LT(used, 0.5);
  EXPECT_GT(used, 0.4);
}

TEST(Timekeeper, ChargesMovesAndAddsTheIncrement) {
  Timekeeper clock({.main = 10, .increment = 2});
  clock.charge(7);
  EXPECT_TRUE(justUnder(onClock(clock), 5));
  EXPECT_TRUE(justUnder(limitsUnder(clock).clock.value_or(Clock{}).incrementSeconds, 2));
  EXPECT_TRUE(justUnder(limitsUnder(clock, 3).clock.value_or(Clock{}).remainingSeconds, 2));
}

TEST(Timekeeper, AnEmptyClockAsksForAnInstantMove) {
  Timekeeper clock({.main = 1});
  clock.charge(5);
  EXPECT_GT(forTheMove(clock), 0);
  EXPECT_LT(forTheMove(clock), 0.001);
}

TEST(Timekeeper, PeriodsFollowTheMainTime) {
  Timekeeper clock({.main = 5, .period = 30, .movesPerPeriod = 3});
  EXPECT_TRUE(justUnder(onClock(clock), 15));
  clock.charge(11);
  EXPECT_TRUE(justUnder(forTheMove(clock), 12));
  clock.charge(20);
  EXPECT_TRUE(justUnder(forTheMove(clock), 4));
  clock.charge(1);
  EXPECT_TRUE(justUnder(forTheMove(clock), 10));
}

TEST(Timekeeper, KeepsItsFractionOnlyWhenTheRefereeAgrees) {
  Timekeeper clock({.main = 1});
  clock.charge(0.1);
  clock.correct(0, 0);
  EXPECT_TRUE(justUnder(onClock(clock), 0.9));
  clock.correct(7, 0);
  EXPECT_TRUE(justUnder(onClock(clock), 6.5));
}

TEST(GtpClocks, ReadsEachDialect) {
  EXPECT_TRUE(justUnder(onClock(afterSettings(60, 0, 0).of(Color::Black)), 60));
  EXPECT_TRUE(justUnder(forTheMove(afterSettings(0, 5, 1).of(Color::White)), 5));
  EXPECT_TRUE(justUnder(forTheMove(afterSettings(0, 5, 0).of(Color::Black)), 5));
  const Clock fischer =
      limitsUnder(afterSettings(60, 3, 0).of(Color::Black)).clock.value_or(Clock{});
  EXPECT_TRUE(justUnder(fischer.remainingSeconds, 60));
  EXPECT_TRUE(justUnder(fischer.incrementSeconds, 3));
  EXPECT_FALSE(afterSettings(0, 0, 0).of(Color::Black));
}

TEST(GtpClocks, ZeroOneZeroIsNoLimitUntilTimeLeftComes) {
  GtpClocks clocks = afterSettings(0, 1, 0);
  EXPECT_FALSE(clocks.of(Color::Black));
  for (const int reported : {1, 0}) {
    clocks.timeLeft(Color::Black, reported, 0);
    EXPECT_TRUE(justUnder(forTheMove(clocks.of(Color::Black)), 1));
  }
}

TEST(GtpClocks, TimeLeftSetsOneSideUntilTheNextGame) {
  GtpClocks clocks = afterSettings(60, 0, 0);
  clocks.timeLeft(Color::White, 4, 0);
  EXPECT_TRUE(justUnder(onClock(clocks.of(Color::White)), 3.5));
  EXPECT_TRUE(justUnder(onClock(clocks.of(Color::Black)), 60));
  clocks.restart();
  EXPECT_TRUE(justUnder(onClock(clocks.of(Color::White)), 60));
}

TEST(GtpClocks, NeverOffersMoreThanIsLeftHoweverTheRefereeRounds) {
  for (const bool toNearest : {true, false}) {
    for (int tenths = 1; tenths < 50; ++tenths) {
      const double left = tenths / 10.0;
      GtpClocks clocks = afterSettings(0, 5, 2);
      clocks.charge(Color::Black, 5 - left);
      clocks.timeLeft(Color::Black, (tenths + (toNearest ? 5 : 0)) / 10, 1);
      EXPECT_LT(forTheMove(clocks.of(Color::Black)), left);
    }
  }
}

TEST(GtpClocks, AReportThatSurprisesMayBeRoundedUp) {
  GtpClocks clocks = afterSettings(0, 5, 2);
  clocks.timeLeft(Color::Black, 3, 1);
  EXPECT_TRUE(justUnder(forTheMove(clocks.of(Color::Black)), 2.5));
}

TEST(GtpClocks, TimeLeftNeedsNoSettings) {
  GtpClocks clocks(std::nullopt);
  clocks.timeLeft(Color::Black, 20, 0);
  clocks.timeLeft(Color::White, 20, 5);
  EXPECT_TRUE(justUnder(onClock(clocks.of(Color::Black)), 19.5));
  EXPECT_TRUE(justUnder(forTheMove(clocks.of(Color::White)), 3.9));
}

}  // namespace
}  // namespace kaeshi::impl
