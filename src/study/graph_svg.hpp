#pragma once

#include <string>
#include <vector>

#include "game/game.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

// The score at the top and bottom of a graph: a round number that holds every point.
int graphRange(const Review& review);

// An SVG picture of score graphs, one game under another.
class GraphSheet {
 public:
  void add(const Game& game, const Review& review);
  [[nodiscard]] std::string svg() const;

 private:
  std::vector<std::string> panels_;
};

}  // namespace kaeshi::impl
