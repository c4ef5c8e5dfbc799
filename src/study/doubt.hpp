#pragma once

#include "study/review.hpp"

namespace kaeshi::impl {

// For each point of the graph: how many of the review's marks a deeper search of the moves that
// were not played there might take back, from 0 up.
std::vector<double> doubtsOf(const Review& review);

}  // namespace kaeshi::impl
