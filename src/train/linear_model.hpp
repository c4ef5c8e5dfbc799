#pragma once

#include "eval/linear.hpp"
#include "eval/pattern_update.hpp"
#include "search/request.hpp"
#include "train/dataset.hpp"

namespace kaeshi::impl {

// A linear evaluator that learns, over any pattern set. It is weaker than the network, but plays
// sensibly after a few thousand games, so it makes the network's first data.
template <const auto& Set>
class LinearModel {
 public:
  LinearModel() {
    folding_.addSet(Set);
    weights_.assign(kStages, std::vector<float>(folding_.folded.size()));
  }

  // In discs for the mover.
  [[nodiscard]] float evaluate(Position position) const {
    return evaluate(position, portable::moverPatterns<Set>(position));
  }

  // One pass of gradient descent.
  void learn(std::span<const Sample> samples) {
    constexpr float kRate = 0.15F / Set.size();
    std::vector<std::vector<int>> rowsByFolded(folding_.count);
    for (int row = 0; row < std::ssize(folding_.folded); ++row) {
      rowsByFolded[folding_.folded[row]].push_back(row);
    }
    for (const Sample& sample : samples) {
      const States states = portable::moverPatterns<Set>(sample.position());
      const float miss =
          static_cast<float>(sample.label) / Scaled::kPerDisc - evaluate(sample.position(), states);
      std::vector<float>& weights = weights_[stageOf(sample.position())];
      for (std::size_t id = 0; id < Set.size(); ++id) {
        const int folded = folding_.folded[Linear<Set>::kLayout.row(states, id)];
        for (const int row : rowsByFolded[folded]) weights[row] += kRate * miss;
      }
    }
  }

  // The best move by a plain alpha-beta search; the position must have one.
  [[nodiscard]] Line advise(Position position, int depth) const {
    constexpr float kBeyond = 1000;
    const auto [score, move] =
        search(position, portable::moverPatterns<Set>(position), depth, -kBeyond, kBeyond);
    return {move, std::clamp<double>(score, -kMaxDiscScore, kMaxDiscScore), Proof::Estimate, depth};
  }

 private:
  using States = PatternLanes<Set.size()>;
  static constexpr int kEmptiesPerStage = 13;
  static constexpr int kStages = kSquares / kEmptiesPerStage + 1;

  static int stageOf(Position position) { return position.emptyCount() / kEmptiesPerStage; }

  [[nodiscard]] float evaluate(Position position, const States& states) const {
    return Linear<Set>::evaluate(states, weights_[stageOf(position)].data());
  }

  [[nodiscard]] std::pair<float, Square> search(Position position, const States& states, int depth,
                                                float alpha, float beta) const {
    if (depth == 0) return {evaluate(position, states), kNoMove};
    const Bitboard moves = legalMoves(position);
    if (moves == 0) {
      if (isGameOver(position)) return {position.finalScore(), kNoMove};
      const States passed = portable::moverPatternsAfterPass<Set>(states);
      return {-search(position.passed(), passed, depth, -beta, -alpha).first, kPass};
    }
    Square best = firstSquare(moves);
    for (const Square move : SquaresOf(moves)) {
      const Bitboard flipped = flips(position, move);
      const States next = portable::moverPatternsAfter<Set>(states, move, flipped);
      const float score =
          -search(position.played(move, flipped), next, depth - 1, -beta, -alpha).first;
      if (score > alpha) {
        alpha = score;
        best = move;
      }
      if (alpha >= beta) break;
    }
    return {alpha, best};
  }

  Folding folding_;
  std::vector<std::vector<float>> weights_;
};

}  // namespace kaeshi::impl
