#include "eval/weights.hpp"

#include "system/error.hpp"

namespace kaeshi::impl {

std::shared_ptr<const Weights> builtInWeights() { return nullptr; }

std::shared_ptr<const Weights> loadWeights(const std::filesystem::path& path) {
  throw Error(path.string() + ": this build has no evaluator");
}

}  // namespace kaeshi::impl
