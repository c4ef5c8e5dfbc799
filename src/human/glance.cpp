#include "human/glance.hpp"

#include "search/engine_share.hpp"

namespace kaeshi::impl {

EngineOptions glanceOptions(EngineOptions options) {
  options.memory = heapMemory;
  return soloOf(std::move(options), 1);
}

std::vector<Glance> glanceAt(Engine& engine, Position position) {
  const Bitboard moves = legalMoves(position);
  std::vector<Glance> glances(count(moves));
  if (moves == 0) return glances;
  engine.clear();
  for (std::size_t index = 0; index < kGlanceDepths.size(); ++index) {
    const bool last = index + 1 == kGlanceDepths.size();
    const Limits limits{.depth = kGlanceDepths[index],
                        .solveEmpties = last ? kGlanceSolveEmpties : 0,
                        .lines = kEveryMove};
    for (const Line& line : engine.search(position, limits).lines) {
      glances[count(moves & (bit(line.move) - 1))][index] = static_cast<float>(line.score);
    }
  }
  return glances;
}

}  // namespace kaeshi::impl
