#include "search/cut_margins.hpp"

#include "search/tuning.hpp"

namespace kaeshi::impl {
namespace {

int passMargin(Draft draft) {
  const std::array<int, Draft::kPasses> margins{tuning::kFirstPassMargin, tuning::kSecondPassMargin,
                                                tuning::kThirdPassMargin};
  return margins[draft.pass()];
}

// Whoever moves last in a search looks better than it is, so a probe keeps the depth's parity.
int probeDepth(int depth) {
  const int share = (depth * tuning::kProbeDepthPercent + 50) / 100;

  return depth < 3 ? 0 : share - ((depth ^ share) & 1);
}

CutPlan planFor(const ErrorModel& errors, Draft draft, int empties) {
  const int deep = draft.solves() ? empties : std::min(draft.depth(), empties);
  const int shallow =
      draft.solves() ? std::max(0, empties - 10) / tuning::kSolveProbeDivisor : probeDepth(deep);
  const int probeMargin = draft.solves() ? passMargin(draft) : tuning::kProbCutMargin;
  const int staticMargin = draft.solves() ? probeMargin * tuning::kSolveStaticCutPercent / 100
                                          : tuning::kStaticCutMargin;
  const auto factor = [&](int depth, int margin) {
    const auto hundredths = static_cast<float>(margin * CutPlan::kOne);
    return static_cast<int>(errors.deviation(empties, depth, deep) * hundredths / 100);
  };
  // The static score stands in for the search where there is none.
  return {factor(0, shallow == 0 ? probeMargin : staticMargin), factor(shallow, probeMargin),
          shallow};
}

}  // namespace

int confidenceOf(Draft draft) {
  return static_cast<int>(50 * std::erfc(-passMargin(draft) / 100.0 / std::sqrt(2.0)));
}

CutMargins::CutMargins(const ErrorModel& errors) {
  for (int code = 1; code < Draft::exact().code(); ++code) {
    for (int empties = 1; empties <= kSquares; ++empties) {
      plans_[code][empties] = planFor(errors, Draft::fromCode(code), empties);
    }
  }
}

}  // namespace kaeshi::impl
