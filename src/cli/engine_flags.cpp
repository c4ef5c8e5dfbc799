#include "cli/engine_flags.hpp"

#include <limits>
#include <random>

namespace kaeshi::impl {

void EngineFlags::addTo(Command& command) {
  command.option("--threads", threads, "Threads to use")
      .valueName("N")
      .range(1, kMaxThreads)
      .showDefault();
  command.option("--hash", hashMegabytes, "Size of the hash table")
      .valueName("MB")
      .range(1, std::numeric_limits<int>::max())
      .showDefault();
  command.option("--weights", weightsFile, "Use these weights, not the built-in ones")
      .valueName("FILE");
  command.flag("--no-book", noBook, "Do not use the opening book");
  command.option("--seed", seed, "Make random choices repeatable").valueName("N");
}

EngineOptions EngineFlags::engineOptions() const {
  return {.threads = threads,
          .hashMegabytes = static_cast<std::size_t>(hashMegabytes),
          .weights = weightsFile ? loadWeights(*weightsFile) : nullptr};
}

std::uint64_t EngineFlags::seedOrRandom() const { return seed ? *seed : std::random_device{}(); }

}  // namespace kaeshi::impl
