#pragma once

#include <utility>

#include "base/parallel.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

// forEachIndex with a single-threaded engine on each of options.threads threads.
template <typename Job>
void forEachWithEngine(EngineOptions options, std::size_t count, const Job& job) {
  const int threads = std::exchange(options.threads, 1);
  forEachIndex(
      threads, count, [&](int /*thread*/) { return Engine(options); }, job);
}

}  // namespace kaeshi::impl
