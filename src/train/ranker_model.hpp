#pragma once

#include "eval/ranker.hpp"
#include "train/proof_costs.hpp"

namespace kaeshi::impl {

// The Ranker's tables as sums of fewer, shared parameters, so that a rare entry borrows from its
// neighbours, its mirror images and the other stages.
class RankerModel {
 public:
  RankerModel();

  // One step of Adagrad towards ranking the cheapest cut first.
  void learn(const ProofChoice& choice);
  // The nodes spent by trying the moves in this model's order until one cuts.
  [[nodiscard]] float cost(const ProofChoice& choice) const;
  void quantiseInto(Ranker& ranker) const;

 private:
  struct Term {
    int parameter;
    float factor;
  };
  using Terms = std::vector<Term>;

  void addFeatureTerms(int empties, int row, Terms& terms) const;
  void addPatternTerms(int tier, int row, Terms& terms) const;
  [[nodiscard]] Terms termsOf(const ProofChoice& choice, const ProofChoice::Move& move) const;
  [[nodiscard]] float sum(const Terms& terms) const;

  Folding folding_;
  std::vector<float> values_;
  std::vector<float> squaredSlopes_;
};

}  // namespace kaeshi::impl
