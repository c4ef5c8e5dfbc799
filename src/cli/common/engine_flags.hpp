#pragma once

#include "cli/common/command_line.hpp"
#include "search/engine.hpp"
#include "system/machine.hpp"
#include "system/resources.hpp"

namespace kaeshi::impl {

class Book;

// The flags of every command that searches.
struct EngineFlags {
  int threads = availableCores();
  int hashMegabytes =
      static_cast<int>(Resources::own().hashMegabytes(EngineOptions{}.hashMegabytes));
  std::optional<std::string> weightsFile;
  std::optional<std::string> bookFile;
  bool noBook = false;
  std::optional<std::uint64_t> seed;

  // Returns --seed.
  Option addTo(Command& command);
  // Without those that concern the book and chance.
  void addSearchFlagsTo(Command& command);
  // Loads the weights, so it may throw Error.
  [[nodiscard]] EngineOptions engineOptions() const;
  // Null with --no-book. Throws Error if the file is not a sound book.
  [[nodiscard]] std::shared_ptr<const Book> book() const;
  [[nodiscard]] std::uint64_t seedOrRandom() const;
};

// --variety, for the commands that play.
Option addVarietyFlag(Command& command, auto& discs) {
  return command
      .option("--variety", discs, "Draw among the book moves that are this close to the best")
      .valueName("DISCS")
      .range(0, 2 * kMaxDiscScore);
}

}  // namespace kaeshi::impl
