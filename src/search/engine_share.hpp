#pragma once

#include <algorithm>

#include "search/engine.hpp"

namespace kaeshi::impl {

// The options for one of several engines that work side by side, and together may use what
// `options` allow. There are no more of them than threads.
inline EngineOptions shareOf(EngineOptions options, int engines) {
  options.threads /= engines;
  options.hashMegabytes = std::max<std::size_t>(1, options.hashMegabytes / engines);
  return options;
}

// The options for a small engine with one thread, and the same weights.
inline EngineOptions soloOf(EngineOptions options, std::size_t hashMegabytes) {
  options.threads = 1;
  options.hashMegabytes = hashMegabytes;
  return options;
}

}  // namespace kaeshi::impl
