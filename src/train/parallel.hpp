#pragma once

#include <atomic>
#include <future>
#include <utility>
#include <vector>

#include "search/engine.hpp"

namespace kaeshi::impl {

// Calls job(tool, index) for each index below `count`, on threads that each have a tool of their
// own from makeTool(). The first exception ends the work and is thrown again.
template <typename MakeTool, typename Job>
void forEachIndex(int threadCount, std::size_t count, const MakeTool& makeTool, const Job& job) {
  std::atomic<std::size_t> next{0};
  std::vector<std::future<void>> threads(threadCount);
  for (std::future<void>& thread : threads) {
    thread = std::async(std::launch::async, [&] {
      try {
        auto tool = makeTool();
        for (std::size_t index = next++; index < count; index = next++) job(tool, index);
      } catch (...) {
        next = count;
        throw;
      }
    });
  }
  for (std::future<void>& thread : threads) thread.get();
}

// The same with a single-threaded engine on each of options.threads threads.
template <typename Job>
void forEachWithEngine(EngineOptions options, std::size_t count, const Job& job) {
  const int threads = std::exchange(options.threads, 1);
  forEachIndex(
      threads, count, [&] { return Engine(options); }, job);
}

}  // namespace kaeshi::impl
