#pragma once

// The two games of an opening are not independent, so all statistics count pairs of games.

#include <array>
#include <cstdint>

namespace kaeshi::impl {

// How many pairs gave the first engine 0, 1/2, 1, 3/2 and 2 points.
using PairCounts = std::array<int, 5>;

// Logistic Elo and its 95% interval. A value is infinite where the score reaches 0% or 100%.
struct EloEstimate {
  double elo = 0;
  double low = 0;
  double high = 0;
};

// From 0 to 1.
double expectedScore(double eloLead);

// `pairs` must count at least one pair.
EloEstimate estimateElo(const PairCounts& pairs);

// A sequential test of "the first engine leads by elo0" (H0) against "by elo1" (H1).
struct Sprt {
  enum class Verdict : std::uint8_t { Undecided, H0, H1 };
  // The chance of each wrong verdict.
  static constexpr double kErrorRate = 0.05;

  double elo0 = 0;
  double elo1 = 0;

  // The test ends when the ratio's size reaches this.
  static double bound();
  [[nodiscard]] double logLikelihoodRatio(const PairCounts& pairs) const;
  [[nodiscard]] Verdict verdict(const PairCounts& pairs) const;
};

}  // namespace kaeshi::impl
