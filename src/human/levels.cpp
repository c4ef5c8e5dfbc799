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
    {"Novice", 137, 820},
    {"Casual", 94, 1100},
    {"Club player", 66, 1330},
    {"Tournament player", 44, 1570},
    {"Expert", 32, 1770},
    {"Master", 22, 1980},
    {"Grandmaster", 13, 2310},
    {"Champion", 7, 2760},
    {"Full strength", 2, 3370},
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
  constexpr double kImaginedDraws = 1.5;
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
