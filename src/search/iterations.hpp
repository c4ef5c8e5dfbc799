#pragma once

#include <vector>

#include "search/draft.hpp"
#include "search/request.hpp"

namespace kaeshi::impl {

// Iterative deepening: the rising drafts at which the root is searched, unless a limit ends the
// search sooner. They start at depth 2, because RootSearch begins with every move at depth 1.
std::vector<Draft> iterationsFor(const Limits& limits, int empties);

}  // namespace kaeshi::impl
