#include "support/plain_solver.hpp"

#include <algorithm>

namespace kaeshi::impl {

int plainSolve(Position position, int alpha, int beta) {
  const Bitboard moves = legalMoves(position);
  if (moves == 0) {
    return isGameOver(position) ? position.finalScore()
                                : -plainSolve(position.passed(), -beta, -alpha);
  }
  Square order[kSquares];
  int replies[kSquares];
  int size = 0;
  const bool ordered = position.emptyCount() > 5;
  for (const Square move : SquaresOf(moves)) {
    order[size] = move;
    replies[size] = ordered ? count(legalMoves(play(position, move))) : 0;
    for (int at = size++; at > 0 && replies[at] < replies[at - 1]; --at) {
      std::swap(order[at], order[at - 1]);
      std::swap(replies[at], replies[at - 1]);
    }
  }
  for (int i = 0; i < size && alpha < beta; ++i) {
    alpha = std::max(alpha, -plainSolve(play(position, order[i]), -beta, -alpha));
  }
  return alpha;
}

}  // namespace kaeshi::impl
