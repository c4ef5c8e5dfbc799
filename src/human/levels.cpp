#include "human/levels.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.hpp"
#include "human/codes.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::array<LevelDescription, kTopLevel> kLevels{{
    {"Beginner", 181, 500},
    {"Novice", 143, 840},
    {"Casual", 95, 1280},
    {"Club player", 67, 1580},
    {"Tournament player", 45, 2010},
    {"Expert", 32, 2480},
    {"Master", 22, 2680},
    {"Grandmaster", 15, 3020},
    {"Champion", 8, 3440},
    {"Full strength", 4, 3810},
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
  if (results.size() < kLeastGames) return std::nullopt;
  const auto fit = [results](const LevelDescription& level) {
    double sum = 0;
    for (const LevelResult& result : results) {
      sum = kFading * sum + logLikelihood(result, level.rating);
    }
    // An imagined draw keeps a run of wins or losses from leaping to the end of the scale.
    return sum + logLikelihood({results.back().level, 0.5}, level.rating);
  };
  return static_cast<int>(std::ranges::max_element(kLevels, {}, fit) - kLevels.begin()) + 1;
}

}  // namespace kaeshi::impl
