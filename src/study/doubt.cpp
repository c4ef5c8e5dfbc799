#include "study/doubt.hpp"

#include <cmath>

#include "study/explanation.hpp"

namespace kaeshi::impl {
namespace {

// The position whose search gave the point at `index` its score.
std::size_t sourceOfScore(const Review& review, std::size_t index) {
  while (index < review.moves.size() &&
         review.moves[index].bestMove() == review.moves[index].move) {
    ++index;
  }
  return index;
}

}  // namespace

std::vector<double> doubtsOf(const Review& review) {
  std::vector<double> doubts(review.graph.size());
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const ReviewedMove& move = review.moves[index];
    if (move.exact || !isMarked(move)) continue;
    // A loss is the difference of two scores, and either may be wrong.
    const double before = review.graph[index].error.value_or(0);
    const double after = review.graph[index + 1].error.value_or(0);
    const double margin = move.loss() - kInaccuracyDiscs;
    const double doubt = std::exp(-margin / std::hypot(before, after));
    doubts[index] += doubt;
    if (after > 0) doubts[sourceOfScore(review, index + 1)] += doubt;
  }
  return doubts;
}

}  // namespace kaeshi::impl
