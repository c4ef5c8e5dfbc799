#include <fmt/core.h>

#include <cmath>

#include "runtime/native_engine.hpp"
#include "search/team.hpp"
#include "train/calibrate.hpp"

namespace kaeshi::impl {
namespace {

// The policy in floating point. It learns by Adagrad to match the softmax of the moves' static
// scores in discs.
class PolicyModel {
 public:
  // Returns whether it guessed the best move.
  bool learn(const NetworkStates& states, std::span<const Candidate> moves, float rate) {
    std::array<float, kSquares> promises{};
    int favourite = 0;
    int best = 0;
    for (int i = 0; i < std::ssize(moves); ++i) {
      for (int term = 0; term < Policy::kTerms; ++term) {
        promises[i] += entries_[Policy::placeOf(states, moves[i].square, term)].value;
      }
      favourite = promises[i] > promises[favourite] ? i : favourite;
      best = moves[i].rank > moves[best].rank ? i : best;
    }
    std::array<float, kSquares> odds{};
    std::array<float, kSquares> wanted{};
    float allOdds = 0;
    float allWanted = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      allOdds += odds[i] = std::exp(promises[i] - promises[favourite]);
      allWanted += wanted[i] =
          std::exp(static_cast<float>(moves[i].rank - moves[best].rank) / Scaled::kPerDisc);
    }
    for (std::size_t i = 0; i < moves.size(); ++i) {
      step(states, moves[i].square, odds[i] / allOdds - wanted[i] / allWanted, rate);
    }
    return favourite == best;
  }

  [[nodiscard]] StoredPolicy quantised() const {
    std::vector<std::int8_t> table;
    table.reserve(entries_.size());
    for (const Entry& entry : entries_) {
      table.push_back(static_cast<std::int8_t>(
          std::clamp(std::round(entry.value * Policy::kOne), -127.0F, 127.0F)));
    }
    return packPolicy(table);
  }

 private:
  struct Entry {
    float value = 0;
    float squaredSlopes = 1;
  };

  void step(const NetworkStates& states, Square move, float slope, float rate) {
    constexpr float kNegligible = 0.005F;
    for (int term = 0; std::abs(slope) > kNegligible && term < Policy::kTerms; ++term) {
      const int place = Policy::placeOf(states, move, term);
      if (place == Policy::kUnused) break;
      Entry& entry = entries_[place];
      entry.squaredSlopes += slope * slope;
      entry.value -= rate * slope / std::sqrt(entry.squaredSlopes);
    }
  }

  std::vector<Entry> entries_{Policy::kPlaces};
};

}  // namespace

void calibratePolicy(Parameters& parameters, const Dataset& data, const CalibrateOptions& options,
                     const TrainingLog& log) {
  constexpr float kRate = 0.25F;
  const Team team({.hashMegabytes = 0, .weights = nativeWeights(parameters)});
  const std::vector<int> batches = data.newestBatches(options.policyBatches);
  Random random = randomFor(options.seed, 0);
  PolicyModel model;
  double guessed = 0;
  for (std::size_t done = 0; done < batches.size(); ++done) {
    std::vector<Sample> samples = data.read(batches[done]);
    shuffle(samples, random);
    const float rate = kRate * (1 - static_cast<float>(done) / static_cast<float>(batches.size()));
    guessed = 0;
    for (const Sample& sample : samples) {
      CandidateList list;
      const auto moves = team.leader().evaluateMoves(sample.position(), list);
      if (model.learn(team.leader().nodeOf(sample.position()).states, moves, rate)) {
        guessed += 100.0 / static_cast<double>(samples.size());
      }
    }
  }
  parameters.policy = model.quantised();
  log(fmt::format("calibrate: the policy guesses the network's move in {:.1f}% of the last batch",
                  guessed));
}

}  // namespace kaeshi::impl
