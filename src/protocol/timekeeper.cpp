#include "protocol/timekeeper.hpp"

#include <algorithm>

namespace kaeshi::impl {
namespace {

// The client's clock also runs while lines cross the pipes and threads wake up, and a busy machine
// may stall us at any time. The search is never offered the time that this can take.
constexpr double kUsableShare = 0.97;
constexpr double kStallSeconds = 0.03;
// A search keeps a reserve of its own from a game clock, so these come on top of it.
constexpr double kClockStallSeconds = 0.015;
constexpr double kSecondsPerExchange = 0.0005;
constexpr double kShortestSearch = 0.0005;

// Our own count has the fraction that the report lost, so it stands if it could round to that.
double reconciled(double ours, int reported) {
  const double least = leastSecondsBehind(reported);
  return ours >= least && ours < reported + 1.0 ? ours : least;
}

}  // namespace

double leastSecondsBehind(int reported) { return std::max(reported - 0.5, 0.0); }

double searchSecondsWithin(double seconds) {
  return std::max(seconds * kUsableShare - std::min(kStallSeconds, seconds / 5), kShortestSearch);
}

Timekeeper::Timekeeper(const TimeControl& control)
    : control_(control),
      mainLeft_(control.main),
      periodLeft_(control.period),
      periodMovesLeft_(control.movesPerPeriod) {}

void Timekeeper::startPeriod() {
  periodLeft_ = control_.period;
  periodMovesLeft_ = control_.movesPerPeriod;
}

void Timekeeper::charge(double seconds) {
  const double overtime = seconds - mainLeft_;
  mainLeft_ = std::max(-overtime, 0.0) + control_.increment;
  if (periodMovesLeft_ == 0 || overtime < 0) return;
  periodLeft_ -= overtime;
  if (--periodMovesLeft_ == 0) startPeriod();
}

void Timekeeper::correct(int seconds, int moves) {
  if (moves > 0) {
    mainLeft_ = 0;
    periodLeft_ = reconciled(periodLeft_, seconds);
    periodMovesLeft_ = moves;
  } else if (control_.main > 0 || control_.movesPerPeriod == 0) {
    mainLeft_ = reconciled(mainLeft_, seconds);
    startPeriod();
  }
}

void Timekeeper::narrow(Limits& limits, int empties, double late) const {
  const double perMove = periodMovesLeft_ > 0 ? periodLeft_ / periodMovesLeft_ : 0;
  if (mainLeft_ <= 0) {
    const double seconds = searchSecondsWithin(perMove - late);
    limits.seconds = std::min(limits.seconds.value_or(seconds), seconds);
    return;
  }
  const double overhead = late + kClockStallSeconds + kSecondsPerExchange * (empties + 1) / 2;
  limits.clock = {.remainingSeconds = std::max(mainLeft_ + perMove - overhead, kShortestSearch),
                  .incrementSeconds = (control_.increment + perMove) * kUsableShare};
}

}  // namespace kaeshi::impl
