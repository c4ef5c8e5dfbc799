#include "match/statistics.hpp"

#include <cmath>
#include <limits>

namespace kaeshi::impl {
namespace {

constexpr double kNormalQuantile95 = 1.959964;
// One imaginary pair, spread over the five results, keeps a short run of equal results from
// having no variance, which would read as certainty.
constexpr double kPriorPairsPerResult = 0.2;

// Of a pair's score, as a fraction of its two points.
struct Sample {
  double size = 0;
  double mean = 0;
  double variance = 0;
};

Sample sampleOf(const PairCounts& pairs) {
  Sample sample;
  for (int halfPoints = 0; halfPoints < std::ssize(pairs); ++halfPoints) {
    sample.size += pairs[halfPoints];
    sample.mean += pairs[halfPoints] * (halfPoints / 4.0);
  }
  if (sample.size > 0) sample.mean /= sample.size;
  for (int halfPoints = 0; halfPoints < std::ssize(pairs); ++halfPoints) {
    const double deviation = halfPoints / 4.0 - sample.mean;
    sample.variance += (pairs[halfPoints] + kPriorPairsPerResult) * deviation * deviation;
  }
  sample.variance /= sample.size + 1;
  return sample;
}

double eloOf(double score) {
  if (score <= 0) return -std::numeric_limits<double>::infinity();
  if (score >= 1) return std::numeric_limits<double>::infinity();
  return 400 * std::log10(score / (1 - score));
}

}  // namespace

double expectedScore(double eloLead) { return 1 / (1 + std::pow(10, -eloLead / 400)); }

EloEstimate estimateElo(const PairCounts& pairs) {
  const Sample sample = sampleOf(pairs);
  const double reach = kNormalQuantile95 * std::sqrt(sample.variance / sample.size);
  return {eloOf(sample.mean), eloOf(sample.mean - reach), eloOf(sample.mean + reach)};
}

double Sprt::bound() { return std::log((1 - kErrorRate) / kErrorRate); }

// The normal approximation, with the variance taken from the sample.
double Sprt::logLikelihoodRatio(const PairCounts& pairs) const {
  const Sample sample = sampleOf(pairs);
  const double score0 = expectedScore(elo0);
  const double score1 = expectedScore(elo1);
  return sample.size * (score1 - score0) * (sample.mean - (score0 + score1) / 2) / sample.variance;
}

Sprt::Verdict Sprt::verdict(const PairCounts& pairs) const {
  const double ratio = logLikelihoodRatio(pairs);
  if (std::abs(ratio) < bound()) return Verdict::Undecided;
  return ratio > 0 ? Verdict::H1 : Verdict::H0;
}

}  // namespace kaeshi::impl
