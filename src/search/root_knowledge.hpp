#pragma once

#include <array>
#include <vector>

#include "search/request.hpp"

namespace kaeshi::impl {

// What has been proved of each move at the root, and so what a result may claim, wherever the
// search was stopped. Nothing else decides that a position's score is exact.
class RootKnowledge {
 public:
  // The position must have a move. `allowed` is as Limits::moves.
  RootKnowledge(Position position, Bitboard allowed);

  [[nodiscard]] Bitboard moves() const { return moves_; }
  // One move of each set of mirror images. Only these are searched.
  [[nodiscard]] Bitboard distinctMoves() const { return distinct_; }

  // Only the exact solver may call these.
  void proveAtLeast(Square move, int score);
  void proveAtMost(Square move, int score);

  // The result that shows the best `shown` of these lines and their mirror images.
  [[nodiscard]] Result resultOf(std::vector<Line> lines, std::size_t shown) const;

 private:
  [[nodiscard]] ScoreRange boundsOfPosition() const;
  void reconcile(Line& line) const;
  void appendWithImages(const Line& line, std::vector<Line>& lines) const;

  Position position_;
  Bitboard moves_;
  Bitboard distinct_ = 0;
  std::array<ScoreRange, kSquares> bounds_{};
};

}  // namespace kaeshi::impl
