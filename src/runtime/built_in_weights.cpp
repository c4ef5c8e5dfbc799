#include "eval/parameters.hpp"
#include "runtime/native_engine.hpp"
#include "system/embed.hpp"

KAESHI_EMBED_FILE(weights, KAESHI_WEIGHTS_FILE)

namespace kaeshi::impl {

Parameters builtInParameters() { return {embedded::weights(), "the built-in weights"}; }

std::shared_ptr<const Weights> builtInWeights() {
  static const std::shared_ptr<const Weights> weights = nativeWeights(builtInParameters());
  return weights;
}

}  // namespace kaeshi::impl
