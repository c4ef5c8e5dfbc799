#include <fmt/core.h>

#include <numeric>

#include "runtime/native_engine.hpp"
#include "train/calibrate.hpp"
#include "train/parallel.hpp"

namespace kaeshi::impl {
namespace {

// The gap between two searches of one position, as a multiple of its spread.
struct Gap {
  ErrorModel::Terms terms;
  float size;
};

// Maximum likelihood for gaps that are normal, with a log deviation linear in the terms. Each step
// solves for one factor at a time, which is slow to converge but cannot fail.
ErrorModel::Terms fitDeviation(const std::vector<Gap>& gaps, const ErrorModel::Terms& fallback) {
  constexpr int kTerms = ErrorModel::kTerms;
  constexpr std::size_t kLeastGaps = 100;
  if (gaps.size() < kLeastGaps) return fallback;
  std::array<std::array<double, kTerms>, kTerms> information{};
  for (const Gap& gap : gaps) {
    for (int i = 0; i < kTerms; ++i) {
      for (int j = 0; j < kTerms; ++j) information[i][j] += 2.0 * gap.terms[i] * gap.terms[j];
    }
  }
  ErrorModel::Terms factors{};
  for (int round = 0; round < 40; ++round) {
    std::array<double, kTerms> slope{};
    for (const Gap& gap : gaps) {
      const float logarithm =
          std::inner_product(factors.begin(), factors.end(), gap.terms.begin(), 0.0F);
      // The cap keeps a few wild gaps from widening every margin.
      const double excess = std::min(std::pow(gap.size / std::exp(logarithm), 2.0), 16.0) - 1;
      for (int i = 0; i < kTerms; ++i) slope[i] += excess * gap.terms[i];
    }
    std::array<double, kTerms> step{};
    for (int sweep = 0; sweep < 5000 * kTerms; ++sweep) {
      const int i = sweep % kTerms;
      const double made = std::inner_product(step.begin(), step.end(), information[i].begin(), 0.0);
      step[i] += (slope[i] - made) / (information[i][i] + 1);
    }
    for (int i = 0; i < kTerms; ++i) factors[i] += static_cast<float>(step[i] / 2);
  }
  return factors;
}

}  // namespace

std::vector<Sample> drawSamples(const Dataset& data, int wanted, std::uint64_t seed,
                                int leastEmpties, int mostEmpties) {
  constexpr int kBatches = 8;
  std::vector<Sample> samples;
  for (const int batch : data.newestBatches(kBatches)) {
    for (const Sample& sample : data.read(batch)) {
      const int empties = sample.position().emptyCount();
      if (empties >= leastEmpties && empties <= mostEmpties &&
          count(legalMoves(sample.position())) > 1) {
        samples.push_back(sample);
      }
    }
  }
  Random random = randomFor(seed, 0);
  shuffle(samples, random);
  samples.resize(std::min<std::size_t>(samples.size(), wanted));
  return samples;
}

void calibrateErrors(Parameters& parameters, const Dataset& data, const CalibrateOptions& options,
                     const TrainingLog& log) {
  constexpr int kDeepest = 11;
  constexpr int kMostSolved = 21;
  const std::vector<Sample> samples = drawSamples(data, options.positions, options.seed, 12, 54);
  std::vector<std::vector<Gap>> midgame(samples.size());
  std::vector<std::vector<Gap>> endgame(samples.size());
  const EngineOptions engineOptions{
      .threads = options.threads, .hashMegabytes = 2, .weights = nativeWeights(parameters)};
  forEachWithEngine(engineOptions, samples.size(), [&](Engine& engine, std::size_t index) {
    const Position position = samples[index].position();
    const int empties = position.emptyCount();
    const double spread = engine.expectedError(position);
    engine.clear();
    std::vector<double> scores;
    const auto compare = [&](std::vector<Gap>& gaps, int shallow, int deep, double score) {
      gaps.push_back({ErrorModel::terms(empties, shallow, deep),
                      static_cast<float>(std::abs(score - scores[shallow]) / spread)});
    };
    for (int depth = 0; depth <= std::min(kDeepest, empties - 6); ++depth) {
      const double score = engine.search(position, {.depth = depth}).best().score;
      for (int shallow = 0; shallow <= depth / 2 && depth > 0; ++shallow) {
        compare(midgame[index], shallow, depth, score);
      }
      scores.push_back(score);
    }
    if (empties > kMostSolved) return;
    const double truth = engine.search(position, {.goal = Goal::Exact}).best().score;
    for (int shallow = 0; shallow <= empties / 3; ++shallow) {
      compare(endgame[index], shallow, empties, truth);
    }
  });

  const auto joined = [](const std::vector<std::vector<Gap>>& parts) {
    std::vector<Gap> all;
    for (const std::vector<Gap>& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
  };
  ErrorModel& errors = parameters.small->errors;
  errors = {fitDeviation(joined(midgame), errors.midgame),
            fitDeviation(joined(endgame), errors.endgame)};
  parameters.small->deviations.tabulate(errors);
  log(
      fmt::format("calibrate: deviation per unit of spread: {:.2f} from depth 0 to 1 and {:.2f} "
                  "from 4 to 10 at "
                  "36 empties; {:.2f} from 0 and {:.2f} from 3 to the end at 20",
                  errors.deviation(36, 0, 1), errors.deviation(36, 4, 10),
                  errors.deviation(20, 0, 20), errors.deviation(20, 3, 20)));
}

}  // namespace kaeshi::impl
