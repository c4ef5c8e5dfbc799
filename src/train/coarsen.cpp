#include <algorithm>
#include <cmath>

#include "train/calibrate.hpp"

namespace kaeshi::impl {

void coarsenEmbedding(Parameters& parameters, int step) {
  if (step == 1) return;
  const int mostSteps = INT8_MAX / step;
  for (EmbeddingRow& row : parameters.embedding) {
    for (std::int8_t& value : row) {
      // Halves go towards zero, which is the commonest value and so the cheapest.
      const int steps = std::min((std::abs(value) + (step - 1) / 2) / step, mostSteps);
      value = static_cast<std::int8_t>(step * (value < 0 ? -steps : steps));
    }
  }
}

}  // namespace kaeshi::impl
