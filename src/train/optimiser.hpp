#pragma once

#include "train/float_network.hpp"

namespace kaeshi::impl {

// Fits a network: by stochastic gradient descent on the embedding, and by Adam on the heads.
class Optimiser {
 public:
  // Starts from the network in `parameters` or, if that is all zero, from a random one. The survey
  // shows how common each row is among the `sampleCount` samples to come.
  Optimiser(const Parameters& parameters, std::uint64_t seed, std::span<const Sample> survey,
            std::size_t sampleCount);

  // The rate goes from `fromRate` to `toRate` along the way. The result does not depend on the
  // threads.
  void learn(std::span<const Sample> samples, float fromRate, float toRate, int threads);
  void quantiseInto(Parameters& parameters) const { network_.quantiseInto(parameters); }

  // A checkpoint is the job's description, the number of its parts done, and the state.
  void saveCheckpoint(const std::filesystem::path& path, std::string job, std::uint64_t done);
  // Returns the number of parts done: 0 if there is no checkpoint of this job.
  std::uint64_t loadCheckpoint(const std::filesystem::path& path, const std::string& job,
                               const TrainingLog& log);

 private:
  // All that changes while learning.
  std::array<std::span<std::byte>, 4> state();
  void clipSomeRows();
  void stepHead(int phase, float rate);

  const Backpropagation& backpropagation_ = KAESHI_FOR_PATH(activeCpuPath(), kBackpropagation);
  FloatNetwork network_;
  std::vector<RowStep> steps_;
  std::size_t nextToClip_ = 0;
  std::vector<FloatHead> gradients_{kPhases};
  std::vector<FloatHead> means_{kPhases};
  std::vector<FloatHead> squares_{kPhases};
};

// The error of the quantised network, as search will see it, in bands of ten empties.
std::string errorsByPhase(const Parameters& parameters, std::span<const Sample> samples);

}  // namespace kaeshi::impl
