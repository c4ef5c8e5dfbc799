#pragma once

#include "search/team.hpp"
#include "train/dataset.hpp"

namespace kaeshi::impl {

// A node at which some move beats the bound, with what each of its moves costs to solve.
struct ProofChoice {
  struct Move {
    Square square;
    bool cuts;
    float nodes;            // at least 1
    Evaluation evaluation;  // of the position after it, for the side that moved
  };

  Position position;
  int alpha;
  float weight;  // how much the choice matters, 1 being usual
  std::vector<Move> moves;

  // Infinite if no move cuts.
  [[nodiscard]] float cheapestCut() const;
};

// Draws nodes from real proofs, and has the solver price their moves.
class ProofSampler {
 public:
  explicit ProofSampler(const std::shared_ptr<const Weights>& weights);

  // Solves the position, and returns choices from the two null-window proofs of its score.
  std::vector<ProofChoice> sample(Position position, Random& random);

 private:
  struct Question {
    Position position;
    int alpha;
  };
  using QuestionsByEmpties = std::array<std::vector<Question>, kSquares + 1>;

  void collectUpperTree(Question question, QuestionsByEmpties& cuts, std::vector<Question>& edge);
  void walkLowerTree(Question question, int walks, Random& random,
                     std::vector<ProofChoice>& choices);
  ProofChoice price(Question question);
  ProofChoice::Move priceMove(Question question, Square move);

  Team prover_;
  Team pricer_;
  Symmetry turn_ = 0;
};

}  // namespace kaeshi::impl
