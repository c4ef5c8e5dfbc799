#include "train/fit.hpp"

#include <fmt/core.h>

#include <climits>
#include <cmath>

#include "base/sealed_file.hpp"
#include "runtime/native_engine.hpp"
#include "search/engine.hpp"
#include "system/files.hpp"
#include "train/float_network.hpp"

namespace kaeshi::impl {
namespace {

constexpr FileKind kCheckpointFile{"KAESHICP", 1, codes::kSealedCheckpoint};
constexpr std::size_t kSamplesPerHeadStep = 1024;
constexpr float kHeadRate = 0.002F;
constexpr float kEmbeddingRate = 0.15F;
constexpr float kCommonShare =
    1e-4F;                          // a row in more of the positions than this learns more slowly
constexpr float kPriorSamples = 3;  // that pull each row towards zero

// The batches of each epoch in a new order, in groups that fit in memory together.
std::vector<std::vector<int>> planGroups(std::vector<int> batches, const FitOptions& options) {
  Random random = randomFor(options.seed, 0);
  const std::size_t perEpoch = (batches.size() - 1) / options.batchesInMemory + 1;
  std::vector<std::vector<int>> groups(perEpoch * options.epochs);
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    shuffle(batches, random);
    for (std::size_t i = 0; i < batches.size(); ++i) {
      groups[epoch * perEpoch + i % perEpoch].push_back(batches[i]);
    }
  }
  return groups;
}

std::vector<Sample> readSamples(const Dataset& data, std::span<const int> batches,
                                bool validation) {
  std::vector<Sample> samples;
  for (const int batch : batches) {
    for (const Sample& sample : data.read(batch)) {
      if (sample.forValidation() == validation) samples.push_back(sample);
    }
  }
  return samples;
}

// The error of the quantised network, as search will see it, in bands of ten empties.
std::string errorsByPhase(const Parameters& parameters, std::span<const Sample> samples) {
  const Engine engine({.hashMegabytes = 0, .weights = nativeWeights(parameters)});
  std::array<double, 7> misses{};
  std::array<int, 7> counts{};
  for (const Sample& sample : samples) {
    const int band = sample.position().emptyCount() / 10;
    misses[band] += std::abs(engine.evaluate(sample.position()) - Scaled{sample.label}.discs());
    ++counts[band];
  }
  std::string text;
  for (int band = 0; band < std::ssize(counts); ++band) {
    if (counts[band] == 0) continue;
    text += fmt::format("  {}-{}: {:.3f}", 10 * band, 10 * band + 9, misses[band] / counts[band]);
  }
  return text.empty() ? " no games held out" : text;
}

// Stochastic gradient descent on the embedding, and Adam on the heads.
class Optimiser {
 public:
  Optimiser(FloatNetwork& network, std::span<const Sample> survey, std::size_t sampleCount)
      : network_(network), steps_(network.embedding().size()) {
    std::vector<float> uses(steps_.size(), 0.5F);
    for (const Sample& sample : survey) {
      for (const int row : backpropagation_.inputsOf(sample.position())) ++uses[row];
    }
    // A common row takes small steps, and a rare one is held near zero by a prior.
    for (std::size_t row = 0; row < steps_.size(); ++row) {
      const float share = uses[row] / static_cast<float>(survey.size() + 1);
      const float rate = kEmbeddingRate / std::sqrt(1 + share / kCommonShare);
      steps_[row] = {
          rate, rate * std::min(1.0F, kPriorSamples / (share * static_cast<float>(sampleCount)))};
    }
  }

  // The rate goes from `fromRate` to `toRate` along the way.
  void learn(std::span<const Sample> samples, float fromRate, float toRate) {
    nextToClip_ = 0;
    for (std::size_t at = 0; at < samples.size(); at += kSamplesPerHeadStep) {
      const float rate =
          std::lerp(fromRate, toRate, static_cast<float>(at) / static_cast<float>(samples.size()));
      const std::size_t size = std::min(kSamplesPerHeadStep, samples.size() - at);
      backpropagation_.learn(network_, samples.subspan(at, size), steps_, rate, gradients_);
      stepHeads(rate * kHeadRate);
      clipSomeRows();
    }
  }

  // All that changes while learning.
  std::array<std::span<std::byte>, 4> state() {
    return {std::as_writable_bytes(network_.embedding()), std::as_writable_bytes(network_.heads()),
            std::as_writable_bytes(std::span(means_)), std::as_writable_bytes(std::span(squares_))};
  }

 private:
  // A slice at a time: often enough that the other weights adapt, and cheaper than at each update.
  void clipSomeRows() {
    constexpr int kRowsAtATime = 256;
    for (int i = 0; i < kRowsAtATime; ++i) {
      nextToClip_ = nextToClip_ + 1 < steps_.size() ? nextToClip_ + 1 : 0;
      for (float& value : network_.embedding()[nextToClip_].values) {
        value = std::min(std::max(value, -kMostEmbedding), kMostEmbedding);
      }
    }
  }

  void stepHeads(float rate) {
    for (int phase = 0; phase < kPhases; ++phase) {
      const std::span<float> weights = network_.heads()[phase].all();
      const std::span<float> slopes = gradients_[phase].all();
      const std::span<float> means = means_[phase].all();
      const std::span<float> squares = squares_[phase].all();
      for (std::size_t i = 0; i < weights.size(); ++i) {
        // Keeps the averages of an idle weight from sinking into slow denormal numbers.
        const float slope = slopes[i] + 1e-12F;
        means[i] += 0.1F * (slope - means[i]);
        squares[i] += 0.005F * (slope * slope - squares[i]);
        const float moved = weights[i] - rate * means[i] / (std::sqrt(squares[i]) + 1e-3F);
        weights[i] = std::min(std::max(moved, -kMostHeadWeight), kMostHeadWeight);
        slopes[i] = 0;
      }
    }
  }

  const Backpropagation& backpropagation_ = KAESHI_FOR_PATH(activeCpuPath(), kBackpropagation);
  FloatNetwork& network_;
  std::vector<RowStep> steps_;
  std::size_t nextToClip_ = 0;
  std::vector<FloatHead> gradients_{kPhases};
  std::vector<FloatHead> means_{kPhases};
  std::vector<FloatHead> squares_{kPhases};
};

// A checkpoint is the job's description, the number of groups done, and the optimiser's state.
void saveCheckpoint(const std::filesystem::path& path, std::string job, std::uint64_t done,
                    Optimiser& optimiser) {
  appendBytes<std::uint64_t>(job, {&done, 1});
  for (const std::span<std::byte> part : optimiser.state()) appendBytes<std::byte>(job, part);
  replaceFile(path, seal(kCheckpointFile, job));
}

// Returns the number of groups done: 0 if there is no checkpoint of this job.
std::uint64_t loadCheckpoint(const std::filesystem::path& path, const std::string& job,
                             Optimiser& optimiser) {
  if (!std::filesystem::exists(path)) return 0;
  const std::string content = readFile(path);
  std::string_view payload = unseal(kCheckpointFile, content, path.string());
  std::uint64_t done = 0;
  std::size_t size = job.size() + sizeof done;
  for (const std::span<std::byte> part : optimiser.state()) size += part.size();
  if (!payload.starts_with(job) || payload.size() != size) return 0;
  payload.remove_prefix(job.size());
  takeBytes<std::uint64_t>(payload, {&done, 1});
  for (const std::span<std::byte> part : optimiser.state()) takeBytes(payload, part);
  return done;
}

}  // namespace

void fitNetwork(Parameters& parameters, const Dataset& data, const FitOptions& options,
                const std::filesystem::path& checkpoint, const TrainingLog& log) {
  const std::vector<int> batches = data.newestBatches(options.newestBatches.value_or(INT_MAX));
  const std::vector<std::vector<int>> groups = planGroups(batches, options);
  std::size_t sampleCount = 0;
  for (const int batch : batches) sampleCount += data.sampleCount(batch);
  const std::vector<Sample> validation = readSamples(
      data, std::span(batches).last(std::min<std::size_t>(batches.size(), options.batchesInMemory)),
      true);
  const std::string job =
      fmt::format("{} samples, {} groups, rate {}, seed {}, from {}\n", sampleCount, groups.size(),
                  options.rate, options.seed, parameters.identity().substr(0, kSealBytes));

  Random random = randomFor(options.seed, 1);
  const bool blank = parameters.small->heads.front().outputWeights == NetworkHead{}.outputWeights;
  FloatNetwork network = blank ? FloatNetwork(random) : FloatNetwork(parameters);
  Optimiser optimiser(network, readSamples(data, groups.front(), false), sampleCount);
  const auto rateAt = [&](std::size_t group) {
    return static_cast<float>(
        options.rate * (1 - static_cast<double>(group) / static_cast<double>(groups.size())));
  };
  for (std::size_t group = loadCheckpoint(checkpoint, job, optimiser); group < groups.size();) {
    std::vector<Sample> samples = readSamples(data, groups[group], false);
    Random order = randomFor(options.seed, 2 + group);
    shuffle(samples, order);
    optimiser.learn(samples, rateAt(group), rateAt(group + 1));
    saveCheckpoint(checkpoint, job, ++group, optimiser);
    network.quantiseInto(parameters);
    log(fmt::format("fit: {} of {}; error in discs by empties:{}", group, groups.size(),
                    errorsByPhase(parameters, validation)));
  }
  network.quantiseInto(parameters);
}

}  // namespace kaeshi::impl
