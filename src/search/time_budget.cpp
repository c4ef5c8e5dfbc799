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

// Thought pays best once the end comes into sight, and least in the opening.
double needAt(double empties) {
  constexpr double kOpening = 52;
  constexpr double kInSight = 28;
  const double progress = std::clamp((kOpening - empties) / (kOpening - kInSight), 0.0, 1.0);
  return std::pow(tuning::kOpeningNeedPercent / 100.0, 1 - progress);
}

// The time is shared among the moves up to the one that can be solved; the rest are nearly free.
double shareOf(double seconds, int empties) {
  constexpr double kGrowthPerEmpty = 2.2;
  constexpr double kSharesForTheSolve = 2;
  const double solvable =
      tuning::kSolvedInASecond + std::log(seconds / kSharesForTheSolve) / std::log(kGrowthPerEmpty);
  double shares = kSharesForTheSolve;
  for (int later = empties; later > solvable; later -= 2) shares += needAt(later);
  return seconds * needAt(empties) / shares;
}

}  // namespace

TimeBudget budgetFor(const Limits& limits, int empties) {
  TimeBudget budget;
  if (limits.clock) {
    const Clock& clock = *limits.clock;
    const double usable = std::max(clock.remainingSeconds - reserveFor(clock, empties), 1e-6);
    const double share = shareOf(usable, empties) + clock.incrementSeconds;
    budget.deadline = std::min(share * tuning::kOverrunPercent / 100, usable * 0.7);
    budget.lastStart = std::min(share, budget.deadline) * tuning::kNextIterationPercent / 100;
  }
  if (limits.seconds) budget.deadline = std::min(budget.deadline, *limits.seconds);
  return budget;
}

}  // namespace kaeshi::impl
