#pragma once

#include <limits>

#include "search/request.hpp"

namespace kaeshi::impl {

// In seconds from the start of the search.
struct TimeBudget {
  static constexpr double kUnlimited = std::numeric_limits<double>::infinity();

  double lastStart = kUnlimited;  // no iteration is begun after this
  double deadline = kUnlimited;
};

TimeBudget budgetFor(const Limits& limits, int empties);

}  // namespace kaeshi::impl
