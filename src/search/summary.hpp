#pragma once

#include "search/request.hpp"

namespace kaeshi::impl {

// The best line, labelled with what is known of the position and not of that one move. Wherever one
// line stands for a whole result, it is this one.
inline Line summaryOf(const Result& result) {
  Line line = result.best();
  line.proof = result.proof;
  line.depth = result.depth;
  line.confidence = result.confidence;
  return line;
}

}  // namespace kaeshi::impl
