#pragma once

#include "cli/command_line.hpp"
#include "search/engine.hpp"
#include "system/machine.hpp"

namespace kaeshi::impl {

// The flags of every command that searches.
struct EngineFlags {
  int threads = availableCores();
  int hashMegabytes = static_cast<int>(EngineOptions{}.hashMegabytes);
  std::optional<std::string> weightsFile;
  bool noBook = false;
  std::optional<std::uint64_t> seed;

  void addTo(Command& command);
  // Loads the weights, so it may throw Error.
  [[nodiscard]] EngineOptions engineOptions() const;
  [[nodiscard]] std::uint64_t seedOrRandom() const;
};

}  // namespace kaeshi::impl
