#include "human/draw_move.hpp"

#include <algorithm>
#include <cmath>

namespace kaeshi::impl {

Square drawMove(std::span<const MoveChance> chances, Random& random) {
  constexpr double kLeastShareOfFavourite = 0.02;
  const MoveChance favourite = std::ranges::max(chances, {}, &MoveChance::chance);
  Square drawn = favourite.move;
  double total = 0;
  for (const MoveChance& each : chances) {
    if (each.chance < kLeastShareOfFavourite * favourite.chance) continue;
    total += each.chance;
    if (randomFraction(random) * total < each.chance) drawn = each.move;
  }
  return drawn;
}

Square drawMove(std::span<const Line> lines, double temperature, Random& random) {
  if (temperature <= 0) return lines.front().move;
  const double best = std::ranges::max_element(lines, {}, &Line::score)->score;
  std::vector<MoveChance> chances;
  for (const Line& line : lines) {
    chances.push_back({line.move, std::exp((line.score - best) / temperature)});
  }
  return drawMove(chances, random);
}

}  // namespace kaeshi::impl
