#pragma once

#include <array>

#include "eval/error_model.hpp"
#include "eval/scaled.hpp"
#include "search/draft.hpp"

namespace kaeshi::impl {

// How Multi-ProbCut tests one node: by its static score, and then by a shallow search.
struct CutPlan {
  static constexpr int kOne = 256;

  // In kOne-ths of the position's spread.
  int staticFactor;
  int shallowFactor;
  int shallowDepth;  // 0 for no such search

  [[nodiscard]] Scaled staticMargin(Scaled spread) const {
    return {spread.units * staticFactor / kOne};
  }
  [[nodiscard]] Scaled shallowMargin(Scaled spread) const {
    return {spread.units * shallowFactor / kOne};
  }
};

// The percentage of a selective solve's cuts that its margin should get right.
int confidenceOf(Draft draft);

// The plans for every selective draft and number of empties, worked out in integers.
class CutMargins {
 public:
  explicit CutMargins(const Deviations& deviations);

  [[nodiscard]] const CutPlan& plan(Draft draft, int empties) const {
    return plans_[draft.code()][empties];
  }

 private:
  std::array<std::array<CutPlan, kSquares + 1>, Draft::exact().code()> plans_{};
};

}  // namespace kaeshi::impl
