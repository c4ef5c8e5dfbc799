#include "bulk/labeller.hpp"

#include <algorithm>

#include "system/resources.hpp"

namespace kaeshi::impl {
namespace {

// A table that short searches can fill stays in the processor's caches.
constexpr std::size_t kShortSearchMegabytes = 4;

}  // namespace

bool isShortSearch(int empties, const Limits& limits) {
  constexpr int kMostEmpties = 20;
  constexpr int kMostDepth = 10;
  return empties <= kMostEmpties ||
         (limits.depth && *limits.depth <= kMostDepth && empties > limits.solveEmpties);
}

Labeller::Labeller(EngineOptions options, std::size_t hashMegabytes, bool forgets)
    : options_(std::move(options)), forgets_(forgets) {
  options_.threads = 1;
  options_.hashMegabytes = std::max<std::size_t>(hashMegabytes, 1);
}

Labeller Labeller::sharing(const EngineOptions& options) {
  return {options, options.hashMegabytes / options.threads, false};
}

Labeller Labeller::independent(const EngineOptions& options) {
  return {options, options.hashMegabytes, true};
}

int Labeller::threadsFor(const EngineOptions& options, const Limits& limits) {
  for (int empties = 0; empties <= kSquares; ++empties) {
    if (!isShortSearch(empties, limits)) {
      return Resources::own().engines(options.threads, options.hashMegabytes);
    }
  }
  return options.threads;
}

Result Labeller::search(Position position, const Limits& limits, const std::stop_token& stop) {
  const bool isShort = isShortSearch(position.emptyCount(), limits);
  std::optional<Engine>& engine = isShort ? forShort_ : forLong_;
  if (!engine) {
    EngineOptions options = options_;
    if (isShort) options.hashMegabytes = std::min(options.hashMegabytes, kShortSearchMegabytes);
    engine.emplace(options);
  } else if (forgets_) {
    engine->clear();
  }
  return engine->search(position, limits, stop);
}

}  // namespace kaeshi::impl
