#pragma once

#include "search/team.hpp"
#include "train/dataset.hpp"

namespace kaeshi::impl {

// A node at which some move should beat the bound, with what its likeliest moves cost to solve.
struct ProofChoice {
  static constexpr int kMostMoves = 5;

  struct Move {
    std::uint8_t square;
    bool cuts;
    float nodes;            // at least 1
    Evaluation evaluation;  // of the position after it, for the side that moved
  };

  Position position;
  int alpha;
  int size = 0;
  std::array<Move, kMostMoves> priced{};

  [[nodiscard]] std::span<const Move> moves() const { return std::span(priced).first(size); }
  // Infinite if no move cuts.
  [[nodiscard]] float cheapestCut() const;
};

// Draws nodes from the proofs that the solver would make, and has it price their moves.
class ProofSampler {
 public:
  explicit ProofSampler(const std::shared_ptr<const Weights>& weights);

  // Choices from one of the two proofs of the position's likely score. The position has a move.
  std::vector<ProofChoice> sample(Position position, Random& random);

 private:
  // Is the score above alpha?
  struct Question {
    Position position;
    int alpha;
  };
  using QuestionsByEmpties = std::array<std::vector<Question>, kSquares + 1>;

  static void addAnswersTo(Question opponents, QuestionsByEmpties& questions);
  Question firstQuestion(Position position, Random& random);
  ProofChoice price(Question question, std::span<const Candidate> ranked);
  ProofChoice::Move priceMove(Question question, Square move);

  Team team_;
  Symmetry turn_ = 0;
};

}  // namespace kaeshi::impl
