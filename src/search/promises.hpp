#pragma once

#include "eval/policy.hpp"
#include "search/node.hpp"
#include "search/tuning.hpp"

namespace kaeshi::impl {

// What the policy says of a node's moves.
class Promises {
 public:
  [[gnu::always_inline]] Promises(const Policy& policy, const Node& node) {
    for (const Square move : SquaresOf(node.moves)) {
      keys_[move] = policy.promiseOf(node.states, move) * kSquares + move;
      top_ = std::max(top_, keys_[move]);
    }
  }

  [[nodiscard]] Square best() const { return top_ & (kSquares - 1); }
  [[nodiscard]] Square bestOf(Bitboard moves) const {
    int top = INT32_MIN;
    for (const Square move : SquaresOf(moves)) top = std::max(top, keys_[move]);
    return top & (kSquares - 1);
  }
  // How much less it promises than the best.
  [[nodiscard]] int gapOf(Square move) const { return (top_ - keys_[move]) / kSquares; }

  // Those of the moves that are worth evaluating. `lead` is the node's static score over the bound
  // that a move has to beat: the further it is behind, the fewer moves have a chance.
  [[nodiscard]] Bitboard hopeful(Bitboard moves, int depth, Scaled lead) const {
    constexpr int kMostLead = 400;
    const int mostGap = std::max(
        0, tuning::kPromiseGap + tuning::kPromiseGapPerPly * depth +
               std::clamp(lead.units, -kMostLead, kMostLead) * tuning::kPromiseGapPerLead / 256);
    for (const Square move : SquaresOf(moves)) moves ^= Bitboard{gapOf(move) > mostGap} << move;
    return moves;
  }

 private:
  // By square: the promise, with the square in the low bits.
  std::array<int, kSquares> keys_;
  int top_ = INT32_MIN;
};

}  // namespace kaeshi::impl
