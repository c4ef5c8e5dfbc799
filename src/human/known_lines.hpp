#pragma once

#include <vector>

#include "core/position.hpp"

namespace kaeshi::impl {

// How often people have reached each opening position. It keeps 26 bits of a position's hash, so
// about one unknown position in a thousand passes for a known one.
struct KnownLines {
  static constexpr int kLeastEmpties = 34;
  // Fashions change, so a game counts for this much of one that was played a year later.
  static constexpr double kKeptEachYear = 0.87;

  // Sorted, as made by entry().
  std::vector<std::uint32_t> entries;

  // The same for all eight symmetries of a position.
  static std::uint32_t keyOf(Position position);
  static std::uint32_t entry(std::uint32_t key, double games);

  // Within a tenth or so; 0 if the position is unknown.
  [[nodiscard]] float gamesThrough(Position position) const;
};

}  // namespace kaeshi::impl
