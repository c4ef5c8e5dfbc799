#pragma once

#include "eval/stored_ranker.hpp"
#include "train/proof_costs.hpp"

namespace kaeshi::impl {

// The ranker in floating point, which learns by Adagrad.
class RankerModel {
 public:
  // The survey shows what a usual choice costs at each number of empties.
  RankerModel(std::span<const ProofChoice> survey, Random& random);

  // `rate` scales the step, and should fall from 1 to 0 over the fit.
  void learn(const ProofChoice& choice, float rate);
  // The nodes that it takes to find a cut, in this model's order.
  [[nodiscard]] float cost(const ProofChoice& choice) const;
  [[nodiscard]] NetworkRanker quantised() const;

 private:
  using Units = std::array<float, kRankerWidth>;
  struct Row {
    Units units{};
    float squaredSlopes = 3;
  };
  // A move's way through the network.
  struct Pass {
    struct Term {
      int row;
      float factor;
    };
    std::array<Term, 24> terms;
    int size = 0;
    Units sums{};
    float rank = 0;  // in natural logarithms

    void add(int row, float factor) { terms[size++] = {row, factor}; }
  };

  static void addFeature(int row, Pass& pass);
  void addUp(Pass& pass) const;
  [[nodiscard]] Units weightsOf(int stage) const;
  [[nodiscard]] Pass run(const ProofChoice& choice, const ProofChoice::Move& move) const;

  std::vector<Row> rows_;
  // By stage: the mean logarithm of a move's nodes.
  std::array<float, Ranker::kStages> usualLogNodes_{};
};

}  // namespace kaeshi::impl
