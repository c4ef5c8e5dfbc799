#pragma once

// Nearly any two lines differ in something, and a good move often gives up one thing for another.
// The balance tells the facts that last, and count for much, from those that the line makes up for.

#include "study/reasons/story.hpp"

namespace kaeshi::impl::reasoning {

// How much better the favoured side stands in the shown line than in the other, on average over
// their first moves. Each part is weighted by how well it tells a best move from a person's
// mistake.
struct Balance {
  double moves = 0;
  double frontier = 0;
  double corners = 0;
  double stable = 0;
  double regions = 0;

  [[nodiscard]] double total() const { return moves + frontier + corners + stable + regions; }
};

// It is the same for the two stories of one pair of lines.
Balance balanceOf(const Story& story);

}  // namespace kaeshi::impl::reasoning
