#include "train/fit.hpp"

#include <fmt/core.h>

#include <climits>

#include "base/sealed_file.hpp"
#include "train/optimiser.hpp"

namespace kaeshi::impl {
namespace {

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

  Optimiser optimiser(parameters, options.seed, readSamples(data, groups.front(), false),
                      sampleCount);
  const auto rateAt = [&](std::size_t group) {
    return static_cast<float>(
        options.rate * (1 - static_cast<double>(group) / static_cast<double>(groups.size())));
  };
  for (std::size_t group = optimiser.loadCheckpoint(checkpoint, job, log); group < groups.size();) {
    std::vector<Sample> samples = readSamples(data, groups[group], false);
    Random order = randomFor(options.seed, 2 + group);
    shuffle(samples, order);
    optimiser.learn(samples, rateAt(group), rateAt(group + 1), options.threads);
    optimiser.saveCheckpoint(checkpoint, job, ++group);
    optimiser.quantiseInto(parameters);
    log(fmt::format("fit: {} of {}; error in discs by empties:{}", group, groups.size(),
                    errorsByPhase(parameters, validation)));
  }
  optimiser.quantiseInto(parameters);
}

}  // namespace kaeshi::impl
