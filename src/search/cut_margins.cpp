#include "search/cut_margins.hpp"

#include <algorithm>
#include <cmath>

#include "search/tuning.hpp"

namespace kaeshi::impl {
namespace {

int marginOfSolve(Draft draft) {
  const std::array<int, Draft::kConfidenceLevels> margins{
      tuning::kLowConfidenceMargin, tuning::kMediumConfidenceMargin, tuning::kHighConfidenceMargin};
  return margins[draft.confidenceLevel()];
}

// Whoever moves last in a search looks better than it is, so the shallow search keeps the depth's
// parity.
int shallowDepthFor(int depth) {
  const int share = (depth * tuning::kShallowDepthPercent + 50) / 100;
  return depth < 3 ? 0 : share - ((depth ^ share) & 1);
}

CutPlan planFor(const Deviations& deviations, Draft draft, int empties) {
  const int deep = draft.solves() ? empties : std::min(draft.depth(), empties);
  const int shallow = draft.solves() ? std::max(0, empties - 10) / tuning::kSolveShallowDivisor
                                     : shallowDepthFor(deep);
  const int shallowMargin = draft.solves() ? marginOfSolve(draft) : tuning::kProbCutMargin;
  const int staticMargin = draft.solves() ? shallowMargin * tuning::kSolveStaticCutPercent / 100
                                          : tuning::kStaticCutMargin;
  const auto factor = [&](int depth, int margin) {
    const std::uint64_t deviation = deviations.at(empties, depth, deep);
    return static_cast<int>(deviation * margin * CutPlan::kOne / 100 >> Deviations::kFractionBits);
  };
  // Where there is no shallow search, the static score gets its narrower margin.
  return {factor(0, shallow == 0 ? shallowMargin : staticMargin), factor(shallow, shallowMargin),
          shallow};
}

}  // namespace

int confidenceOf(Draft draft) {
  return static_cast<int>(50 * std::erfc(-marginOfSolve(draft) / 100.0 / std::sqrt(2.0)));
}

CutMargins::CutMargins(const Deviations& deviations) {
  for (int code = 1; code < Draft::exact().code(); ++code) {
    for (int empties = 1; empties <= kSquares; ++empties) {
      plans_[code][empties] = planFor(deviations, Draft::fromCode(code), empties);
    }
  }
}

}  // namespace kaeshi::impl
