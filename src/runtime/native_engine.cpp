#include "runtime/native_engine.hpp"

#include "base/error.hpp"
#include "eval/weights.hpp"
#include "system/files.hpp"
#include "system/machine.hpp"

namespace kaeshi::impl {
namespace {

std::shared_ptr<void> hugePages(std::size_t bytes) {
  const auto block = std::make_shared<LargeBlock>(bytes);
  return {block, block->data()};
}

}  // namespace

EngineOptions nativeOptions(EngineOptions options) {
  if (!options.weights) options.weights = builtInWeights();
  options.memory = hugePages;
  return options;
}

std::shared_ptr<const Weights> nativeWeights(const Parameters& parameters) {
  return std::make_shared<const Weights>(parameters, hugePages);
}

Parameters loadParameters(const std::filesystem::path& path) {
  // Checked first, so that a wrong file of any size is refused quickly.
  constexpr std::uintmax_t kMostBytes = 256 << 20;
  std::error_code unknownSize;
  const std::uintmax_t bytes = std::filesystem::file_size(path, unknownSize);
  if (std::filesystem::exists(path, unknownSize) && bytes > kMostBytes) {
    throw Error(path.string() + ": not a Kaeshi weights file");
  }
  return {readFile(path), path.string()};
}

std::shared_ptr<const Weights> loadWeights(const std::filesystem::path& path) {
  return nativeWeights(loadParameters(path));
}

}  // namespace kaeshi::impl
