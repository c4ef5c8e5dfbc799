#include "train/optimiser.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/parallel.hpp"
#include "base/sealed_file.hpp"
#include "runtime/native_engine.hpp"
#include "search/team.hpp"
#include "system/files.hpp"

namespace kaeshi::impl {
namespace {

constexpr FileKind kCheckpointFile{"KAESHICP", 1, codes::kSealedCheckpoint};
constexpr std::size_t kSamplesPerRowStep = 256;
constexpr std::size_t kSamplesPerHeadStep = 1024;
constexpr float kHeadRate = 0.002F;
constexpr float kEmbeddingRate = 0.15F;
// A row in more of the positions than this learns more slowly.
constexpr float kCommonShare = 1e-4F;
constexpr float kPriorSamples = 3;  // that pull each row towards zero

// More would find no phases and no tables of their own.
constexpr int kMostFittingThreads = 8;

// Where a thread's inputs begin. Inputs that share a table stay together, so no row has two owners.
int firstInputOf(int thread, int threads) {
  constexpr int kPatterns = kNetworkPatterns.size();
  const int input = kNetworkInputs * thread / threads;
  if (input >= kPatterns) return thread == threads ? kNetworkInputs : kPatterns;
  int first = input;
  while (!kNetworkLayout.firstOfShape[first]) --first;
  return first;
}

// The threads meet every few hundred microseconds, too often to sleep in between.
class SpinBarrier {
 public:
  explicit SpinBarrier(int threads) : threads_(threads) {}

  // False if it gave up, because another thread failed.
  bool wait(const std::stop_token& failed) {
    const std::uint64_t all = (arrivals_++ / threads_ + 1) * threads_;
    for (Backoff backoff; arrivals_ < all; backoff.wait()) {
      if (failed.stop_requested()) return false;
    }
    return true;
  }

 private:
  std::uint64_t threads_;
  std::atomic<std::uint64_t> arrivals_{0};
};

FloatNetwork startingNetwork(const Parameters& parameters, Random random) {
  const bool blank = parameters.small->heads.front().outputWeights == NetworkHead{}.outputWeights;
  return blank ? FloatNetwork(random) : FloatNetwork(parameters);
}

}  // namespace

Optimiser::Optimiser(const Parameters& parameters, std::uint64_t seed,
                     std::span<const Sample> survey, std::size_t sampleCount)
    : network_(startingNetwork(parameters, randomFor(seed, 1))),
      steps_(network_.embedding().size()) {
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

void Optimiser::learn(std::span<const Sample> samples, float fromRate, float toRate, int threads) {
  threads = std::min(threads, kMostFittingThreads);
  nextToClip_ = 0;
  std::vector<Lesson> room(kSamplesPerRowStep);
  SpinBarrier barrier(threads);
  runSideBySide(threads, {}, [&](int thread, const std::stop_token& failed) {
    unsigned phases = 0;
    for (int phase = thread; phase < kPhases; phase += threads) phases |= 1U << phase;
    for (std::size_t done = 0; done < samples.size();) {
      const float rate = std::lerp(fromRate, toRate,
                                   static_cast<float>(done) / static_cast<float>(samples.size()));
      const auto next = samples.subspan(done, std::min(room.size(), samples.size() - done));
      const auto lessons = std::span(room).first(next.size());
      done += next.size();

      // Step 1. Each thread takes the samples of its own phases through the network.
      backpropagation_.findSlopes(network_, next, phases, lessons, gradients_);
      if (!barrier.wait(failed)) return;

      // Step 2. Each moves the rows of its own inputs, for all the samples.
      backpropagation_.stepRows(network_, lessons, firstInputOf(thread, threads),
                                firstInputOf(thread + 1, threads), steps_, rate);
      if (!barrier.wait(failed)) return;

      // Step 3. Now and then, the heads.
      if (done % kSamplesPerHeadStep != 0 && done != samples.size()) continue;
      for (const int phase : SquaresOf(phases)) stepHead(phase, rate * kHeadRate);
      if (thread == 0) clipSomeRows();
      if (!barrier.wait(failed)) return;
    }
  });
}

std::array<std::span<std::byte>, 4> Optimiser::state() {
  return {std::as_writable_bytes(network_.embedding()), std::as_writable_bytes(network_.heads()),
          std::as_writable_bytes(std::span(means_)), std::as_writable_bytes(std::span(squares_))};
}

// A slice at a time: often enough that the other weights adapt, and cheaper than at each update.
void Optimiser::clipSomeRows() {
  constexpr int kRowsAtATime = 256;
  for (int i = 0; i < kRowsAtATime; ++i) {
    nextToClip_ = nextToClip_ + 1 < steps_.size() ? nextToClip_ + 1 : 0;
    for (float& value : network_.embedding()[nextToClip_].values) {
      value = std::min(std::max(value, -kMostEmbedding), kMostEmbedding);
    }
  }
}

void Optimiser::stepHead(int phase, float rate) {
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

void Optimiser::saveCheckpoint(const std::filesystem::path& path, std::string job,
                               std::uint64_t done) {
  appendBytes<std::uint64_t>(job, {&done, 1});
  for (const std::span<std::byte> part : state()) appendBytes<std::byte>(job, part);
  replaceFile(path, seal(kCheckpointFile, job));
}

std::uint64_t Optimiser::loadCheckpoint(const std::filesystem::path& path, const std::string& job,
                                        const TrainingLog& log) {
  if (!std::filesystem::exists(path)) return 0;
  const std::string content = readFile(path);
  std::string_view payload = unseal(kCheckpointFile, content, path.string());
  std::uint64_t done = 0;
  std::size_t size = job.size() + sizeof done;
  for (const std::span<std::byte> part : state()) size += part.size();
  if (!payload.starts_with(job) || payload.size() != size) {
    log(fmt::format(
        "{} is from other flags, data or weights. Starting again, which will replace it",
        path.string()));
    return 0;
  }
  payload.remove_prefix(job.size());
  takeBytes<std::uint64_t>(payload, {&done, 1});
  for (const std::span<std::byte> part : state()) takeBytes(payload, part);
  return done;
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

}  // namespace kaeshi::impl
