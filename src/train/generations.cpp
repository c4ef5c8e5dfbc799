#include "train/generations.hpp"

#include <fmt/core.h>

#include "system/files.hpp"
#include "train/bootstrap.hpp"

namespace kaeshi::impl {
namespace {

std::filesystem::path checkpointOf(std::filesystem::path out) { return out += ".checkpoint"; }

}  // namespace

EngineOptions selfPlayEngine(const Parameters& parameters, int threads) {
  return {.threads = threads,
          .hashMegabytes = 2,
          .weights = std::make_shared<const Weights>(parameters)};
}

void fitInto(const std::filesystem::path& out, Parameters& parameters, const Dataset& data,
             const FitOptions& options, const TrainingLog& log) {
  fitNetwork(parameters, data, options, checkpointOf(out), log);
  replaceFile(out, parameters.fileContent());
  std::filesystem::remove(checkpointOf(out));
}

std::filesystem::path trainGenerations(const Dataset& data, std::optional<Parameters> start,
                                       const TrainingOptions& options, const TrainingLog& log) {
  const bool fromZero = !start;
  Parameters parameters = fromZero ? Parameters() : std::move(*start);
  for (int generation = 1; generation <= options.generations; ++generation) {
    const auto out = data.folder() / fmt::format("generation-{}.weights", generation);
    if (std::filesystem::exists(out)) {
      parameters = loadParameters(out);
      continue;
    }
    log(fmt::format("generation {} of {}", generation, options.generations));
    SelfPlayOptions play = options.selfPlay;
    play.batches *= generation;
    if (fromZero && generation == 1) {
      bootstrap(data, play, log);
    } else {
      selfPlay(data, play, selfPlayEngine(parameters, options.threads), log);
    }
    FitOptions fit = options.fit;
    fit.newestBatches = fit.newestBatches.value_or(options.selfPlay.batches);
    fit.seed += generation;
    fitInto(out, parameters, data, fit, log);
  }
  calibrate(parameters, data, options.calibrate, log);
  auto out = data.folder() / "final.weights";
  replaceFile(out, parameters.fileContent());
  return out;
}

}  // namespace kaeshi::impl
