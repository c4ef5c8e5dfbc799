#include "match/ladder.hpp"

#include <cmath>
#include <limits>
#include <vector>

namespace kaeshi::impl {
namespace {

// Half of the chi-squared quantile for 95% and one degree of freedom.
constexpr double kLogLikelihoodDrop = 1.920729;
// No rating lies this far from zero, and no chance within it rounds to zero.
constexpr double kFarthestRating = 20000;

// The points won and lost against one rating. A draw is half of each.
struct Encounter {
  double rating;
  double won;
  double lost;
};

std::vector<Encounter> encountersOf(const Ladder& ladder) {
  std::vector<Encounter> encounters;
  for (int level = 1; level <= kTopLevel; ++level) {
    const Ladder::Rung& rung = ladder.against(level);
    if (rung.games() == 0) continue;
    encounters.push_back({static_cast<double>(describeLevel(level).rating),
                          rung.wins + rung.draws / 2.0, rung.losses + rung.draws / 2.0});
  }
  return encounters;
}

// Where `holds` stops being true, on the way from `from` to `to`.
template <typename Test>
double boundaryOf(const Test& holds, double from, double to) {
  constexpr double kCloseEnough = 1e-6;
  while (std::abs(to - from) > kCloseEnough) {
    const double middle = (from + to) / 2;
    (holds(middle) ? from : to) = middle;
  }
  return from;
}

double logLikelihood(const std::vector<Encounter>& encounters, double rating) {
  double sum = 0;
  for (const Encounter& each : encounters) {
    sum += each.won * std::log(expectedScore(rating - each.rating)) +
           each.lost * std::log(expectedScore(each.rating - rating));
  }
  return sum;
}

double likeliestRating(const std::vector<Encounter>& encounters) {
  const auto scoredAboveExpectation = [&](double rating) {
    double surplus = 0;
    for (const Encounter& each : encounters) {
      surplus += each.won * expectedScore(each.rating - rating) -
                 each.lost * expectedScore(rating - each.rating);
    }
    return surplus > 0;
  };
  return boundaryOf(scoredAboveExpectation, -kFarthestRating, kFarthestRating);
}

double unlessFarthest(double rating) {
  return std::abs(rating) < kFarthestRating - 1 ? rating
                                                : rating * std::numeric_limits<double>::infinity();
}

}  // namespace

void Ladder::add(int level, int halfPoints) {
  Rung& rung = rungs_.at(level - 1);
  if (halfPoints == 0) ++rung.losses;
  if (halfPoints == 1) ++rung.draws;
  if (halfPoints == 2) ++rung.wins;
}

std::optional<EloEstimate> Ladder::rating() const {
  const std::vector<Encounter> encounters = encountersOf(*this);
  if (encounters.empty()) return std::nullopt;
  const double best = likeliestRating(encounters);
  const double least = logLikelihood(encounters, best) - kLogLikelihoodDrop;
  const auto plausible = [&](double rating) { return logLikelihood(encounters, rating) >= least; };
  return EloEstimate{unlessFarthest(best),
                     unlessFarthest(boundaryOf(plausible, best, -kFarthestRating)),
                     unlessFarthest(boundaryOf(plausible, best, kFarthestRating))};
}

int Ladder::nextLevel(int climber) const {
  constexpr std::array kFirstLevels{5, 2, 8};
  int nearest = kFirstLevels[climber % kFirstLevels.size()];
  // Half an imaginary draw there keeps the first results from leading to an end of the ladder.
  std::vector<Encounter> encounters = encountersOf(*this);
  encounters.push_back({static_cast<double>(describeLevel(nearest).rating), 0.25, 0.25});
  const double guess = likeliestRating(encounters);
  const auto distanceOf = [&](int level) { return std::abs(describeLevel(level).rating - guess); };
  for (int level = 1; level <= kTopLevel; ++level) {
    if (distanceOf(level) < distanceOf(nearest)) nearest = level;
  }
  return nearest;
}

}  // namespace kaeshi::impl
