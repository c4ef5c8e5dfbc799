#pragma once

#include <vector>

#include "search/draft.hpp"
#include "search/request.hpp"

namespace kaeshi::impl {

// The drafts that a search goes through after its first ply, unless a limit ends it sooner.
std::vector<Draft> stagesFor(const Limits& limits, int empties);

}  // namespace kaeshi::impl
