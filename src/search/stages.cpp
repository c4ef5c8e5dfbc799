#include "search/stages.hpp"

#include <algorithm>

#include "search/tuning.hpp"

namespace kaeshi::impl {

std::vector<Draft> stagesFor(const Limits& limits, int empties) {
  const bool solves = !limits.depth || std::max(*limits.depth, limits.solveEmpties) >= empties;
  // A search that may be cut short needs good answers along the way; one that runs to the exact
  // score wants only a good guess.
  const bool anytime = limits.goal == Goal::Analyze && !limits.depth;
  const int offset = anytime ? tuning::kAnalysisDepthOffset : tuning::kGuessDepthOffset;
  const int lastDepth = std::min(solves ? empties - offset : *limits.depth, Draft::kMaxDepth);

  std::vector<Draft> stages;
  stages.reserve(Draft::exact().code());
  const int step = limits.goal == Goal::Analyze ? 1 : 2;
  for (int depth = 2; depth < lastDepth; depth += step) stages.push_back(Draft::midgame(depth));
  if (lastDepth >= 2) stages.push_back(Draft::midgame(lastDepth));
  if (!solves) return stages;

  const std::array passEmpties{tuning::kFirstPassEmpties, tuning::kSecondPassEmpties,
                               tuning::kThirdPassEmpties};
  for (int pass = 0; pass < std::ssize(passEmpties); ++pass) {
    constexpr int kAnytimeLead = 3;
    if (empties + (anytime ? kAnytimeLead : 0) >= passEmpties[pass]) {
      stages.push_back(Draft::selective(pass));
    }
  }
  stages.push_back(Draft::exact());
  return stages;
}

}  // namespace kaeshi::impl
