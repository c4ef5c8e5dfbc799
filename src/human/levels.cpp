#include "human/levels.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.hpp"
#include "human/codes.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::array<LevelDescription, kTopLevel> kLevels{{
    {"Beginner", 176, 500},
    {"Novice", 137, 800},
    {"Casual", 94, 1150},
    {"Club player", 66, 1370},
    {"Tournament player", 44, 1630},
    {"Expert", 32, 1830},
    {"Master", 22, 2000},
    {"Grandmaster", 13, 2300},
    {"Champion", 7, 2620},
    {"Full strength", 2, 3110},
}};

double logLikelihood(LevelResult result, int rating) {
  const double odds = std::pow(10, (rating - describeLevel(result.level).rating) / 400.0);
  return result.points * std::log(odds) - std::log1p(odds);
}

}  // namespace

LevelDescription describeLevel(int level) {
  if (level < 1 || level > kTopLevel) throw Error(codes::kNoSuchLevel, kTopLevel, level);
  return kLevels[level - 1];
}

std::optional<int> suggestedLevel(std::span<const LevelResult> results) {
  constexpr std::size_t kLeastGames = 3;
  // People improve, so each game counts for this much of the next.
  constexpr double kFading = 0.9;
  // These keep a short run of wins or losses from moving more than one level.
  constexpr double kImaginedDraws = 1.6;
  if (results.size() < kLeastGames) return std::nullopt;
  const auto fit = [results](const LevelDescription& level) {
    double sum = 0;
    for (const LevelResult& result : results) {
      sum = kFading * sum + logLikelihood(result, level.rating);
    }
    return sum + kImaginedDraws * logLikelihood({results.back().level, 0.5}, level.rating);
  };
  return static_cast<int>(std::ranges::max_element(kLevels, {}, fit) - kLevels.begin()) + 1;
}

}  // namespace kaeshi::impl
