#pragma once

#include <optional>

#include "search/engine.hpp"

namespace kaeshi::impl {

// Whether the search takes at most some hundredths of a second.
bool isShortSearch(int empties, const Limits& limits);

// One thread's searches, in a batch whose threads each take positions of their own. `options` are
// for the batch as a whole.
class Labeller {
 public:
  // Keeps its share of the hash table from one search to the next.
  static Labeller sharing(const EngineOptions& options);
  // Gives each position, to the node, what a new labeller gives it in a batch of one thread.
  static Labeller independent(const EngineOptions& options);
  // How many independent labellers may run. Each needs a whole table if any search may be long.
  static int threadsFor(const EngineOptions& options, const Limits& limits);

  Result search(Position position, const Limits& limits, const std::stop_token& stop);

 private:
  Labeller(EngineOptions options, std::size_t hashMegabytes, bool forgets);

  EngineOptions options_;
  bool forgets_;
  // Each is made when it is first needed.
  std::optional<Engine> forShort_;
  std::optional<Engine> forLong_;
};

}  // namespace kaeshi::impl
