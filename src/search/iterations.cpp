#include "search/iterations.hpp"

#include <algorithm>
#include <array>

#include "search/tuning.hpp"

namespace kaeshi::impl {

std::vector<Draft> iterationsFor(const Limits& limits, int empties) {
  const bool solves = !limits.depth || std::max(*limits.depth, limits.solveEmpties) >= empties;
  // Open-ended analysis may be stopped at any time, so it wants good answers all along the way.
  // A search that runs to the exact score only wants a good first guess.
  const bool openEnded = limits.goal == Goal::Analyze && !limits.depth;
  const int offset = openEnded ? tuning::kAnalysisDepthOffset : tuning::kGuessDepthOffset;
  const int lastDepth = std::min(solves ? empties - offset : *limits.depth, Draft::kMaxDepth);

  std::vector<Draft> drafts;
  drafts.reserve(Draft::exact().code());
  const int step = limits.goal == Goal::Analyze ? 1 : 2;
  for (int depth = 2; depth < lastDepth; depth += depth >= tuning::kStepDepth ? 2 : step)
    drafts.push_back(Draft::midgame(depth));
  if (lastDepth >= 2) drafts.push_back(Draft::midgame(lastDepth));
  if (!solves) return drafts;

  // A selective solve pays for itself only in a large enough position: it leaves a better guess
  // and good moves in the hash table. Analysis, which also shows its result, makes it sooner.
  const std::array leastEmpties{tuning::kLowConfidenceEmpties, tuning::kMediumConfidenceEmpties,
                                tuning::kHighConfidenceEmpties};
  const int sooner = openEnded ? 3 : 0;
  for (int level = 0; level < Draft::kConfidenceLevels; ++level) {
    if (empties + sooner >= leastEmpties[level]) drafts.push_back(Draft::selective(level));
  }
  drafts.push_back(Draft::exact());
  return drafts;
}

}  // namespace kaeshi::impl
