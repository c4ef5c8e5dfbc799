#include "cli/common/engine_flags.hpp"

#include <limits>
#include <random>

#include "book/book.hpp"
#include "runtime/native_engine.hpp"
#include "system/output_file.hpp"

namespace kaeshi::impl {

Option EngineFlags::addTo(Command& command) {
  addSearchFlagsTo(command);
  command.option("--book", bookFile, "Use this opening book, not the built-in one")
      .valueName("FILE");
  command.flag("--no-book", noBook, "Do not use an opening book");
  return command.option("--seed", seed, "Make random choices repeatable").valueName("N");
}

void EngineFlags::addSearchFlagsTo(Command& command) {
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
}

EngineOptions EngineFlags::engineOptions() const {
  if (weightsFile) refuseInputAsStandardOutput(*weightsFile);
  return nativeOptions({.threads = threads,
                        .hashMegabytes = static_cast<std::size_t>(hashMegabytes),
                        .weights = weightsFile ? loadWeights(*weightsFile) : nullptr});
}

std::shared_ptr<const Book> EngineFlags::book() const {
  if (noBook) return nullptr;
  if (bookFile) refuseInputAsStandardOutput(*bookFile);
  return bookFile ? Book::open(*bookFile) : builtInBook();
}

std::uint64_t EngineFlags::seedOrRandom() const { return seed ? *seed : std::random_device{}(); }

}  // namespace kaeshi::impl
