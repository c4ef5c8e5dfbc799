#pragma once

#include <cmath>

namespace kaeshi::impl {

// By how many discs a search to `depth` is usually off, given that of the static evaluation.
inline double errorOfSearch(double staticError, int depth) {
  constexpr double kHalvingDepth = 12;
  return staticError * std::exp2(-depth / kHalvingDepth);
}

}  // namespace kaeshi::impl
