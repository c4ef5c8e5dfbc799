#pragma once

// What an operating system has to hand an engine: its weights, and memory on huge pages.

#include <filesystem>
#include <memory>

#include "search/engine.hpp"

namespace kaeshi::impl {

struct Parameters;

// The options with huge pages, and with the built-in weights unless they name others.
EngineOptions nativeOptions(EngineOptions options);

// The weights inside the program.
std::shared_ptr<const Weights> builtInWeights();
Parameters builtInParameters();

// Both throw Error for a missing or damaged file, or one of an unknown version.
std::shared_ptr<const Weights> loadWeights(const std::filesystem::path& path);
Parameters loadParameters(const std::filesystem::path& path);

std::shared_ptr<const Weights> nativeWeights(const Parameters& parameters);

}  // namespace kaeshi::impl
