#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace kaeshi::impl {

// Levels run from 1, a beginner, to this one, the engine at full strength.
constexpr int kTopLevel = 10;
// The level nearest to the typical player in a tournament.
constexpr int kTournamentLevel = 5;

// Both figures are as bench/levels.py measures them.
struct LevelDescription {
  std::string_view name;
  int discsLostPerGame = 0;
  // Elo, from games among the levels alone: 400 points are odds of ten to one.
  int rating = 0;
};

// Throws Error unless `level` is from 1 to kTopLevel.
LevelDescription describeLevel(int level);

struct LevelResult {
  int level;
  // The user's: 1, 0.5 or 0.
  double points;
};

// The level that the user would score evenly against, given their results, the oldest first.
// Nothing under three games. Throws Error for a level that does not exist.
std::optional<int> suggestedLevel(std::span<const LevelResult> results);

}  // namespace kaeshi::impl
