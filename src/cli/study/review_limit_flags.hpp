#pragma once

#include "cli/common/engine_flags.hpp"
#include "study/reviewer.hpp"

namespace kaeshi::impl {

struct ReviewLimitFlags {
  std::optional<double> seconds;
  std::optional<int> depth;

  void addTo(Command& command) {
    command.option("--time", seconds, "Time for each game (default: 2, or none with --depth)")
        .valueName("SECONDS")
        .range(0, 1e6);
    command.option("--depth", depth, "Search each position this many moves ahead")
        .valueName("D")
        .range(1, kSquares);
  }

  [[nodiscard]] ReviewLimits with(const EngineFlags& engine) const {
    return {seconds || depth ? seconds : kDefaultReviewSeconds, depth, engine.book()};
  }
};

inline Option addDealtOption(Command& command, std::optional<int>& dealt) {
  return command
      .option("--dealt", dealt,
              "The first N moves were dealt, as in XOT (default: as recorded, or else guessed)")
      .valueName("N")
      .range(0, kSquares - 1);
}

}  // namespace kaeshi::impl
