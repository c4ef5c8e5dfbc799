#pragma once

#include <filesystem>
#include <memory>

namespace kaeshi::impl {

// Everything fitted, ready for search. It never changes, so any number of engines may share it.
class Weights;

// The weights inside the program.
std::shared_ptr<const Weights> builtInWeights();
// Throws Error for a missing or damaged file, or one of an unknown version.
std::shared_ptr<const Weights> loadWeights(const std::filesystem::path& path);

}  // namespace kaeshi::impl
