#include "search/time_budget.hpp"

#include <algorithm>
#include <cmath>

#include "search/tuning.hpp"

namespace kaeshi::impl {
namespace {

// Kept back for the moves after the solve, and for a thread that the system leaves waiting.
double reserveFor(const Clock& clock, int empties) {
  constexpr double kPerEmpty = 0.0003;
  return 0.02 + 0.02 * clock.remainingSeconds + kPerEmpty * empties;
}

// The time is shared among the moves up to the one that can be solved; the rest are nearly free.
double movesToPayFor(double seconds, int empties) {
  constexpr double kGrowthPerEmpty = 2.2;
  constexpr double kSharesForTheSolve = 2.5;
  const double solvable =
      tuning::kSolvedInASecond + std::log(seconds / kSharesForTheSolve) / std::log(kGrowthPerEmpty);
  return std::max(0.0, empties - solvable) / 2 + kSharesForTheSolve;
}

}  // namespace

TimeBudget budgetFor(const Limits& limits, int empties) {
  TimeBudget budget;
  if (limits.clock) {
    const Clock& clock = *limits.clock;
    const double usable = std::max(clock.remainingSeconds - reserveFor(clock, empties), 1e-6);
    const double share = usable / movesToPayFor(usable, empties) + clock.incrementSeconds;
    budget.deadline = std::min(share * tuning::kOverrunPercent / 100, usable * 0.7);
    budget.lastStart = std::min(share, budget.deadline) * tuning::kNextStagePercent / 100;
  }
  if (limits.seconds) budget.deadline = std::min(budget.deadline, *limits.seconds);
  return budget;
}

}  // namespace kaeshi::impl
