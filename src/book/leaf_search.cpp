#include "book/leaf_search.hpp"

#include <algorithm>

#include "search/solve_reach.hpp"
#include "search/summary.hpp"

namespace kaeshi::impl {

Limits leafLimits(const BookDraft& draft, Position key, int depth) {
  return {.depth = depth,
          .solveEmpties = emptiesSolvedAt(depth, kBookReach),
          .moves = draft.unlinkedMoves(key)};
}

BookEntry entryWithLeaf(Position key, const Result& result) {
  const Line line = summaryOf(result);
  const Centidiscs score =
      toCentidiscs(std::clamp<double>(line.score, -kMaxDiscScore, kMaxDiscScore));
  return {key, score, score, static_cast<std::uint8_t>(line.move),
          static_cast<std::uint8_t>(line.depth)};
}

bool isShallowerThan(const BookEntry& entry, int depth) {
  return !entry.leafIsSolved() && entry.depth < depth;
}

std::vector<Position> wayToEndOf(const Game& game) {
  std::vector<Position> way;
  for (NodeId id = game.last(); id != kRoot;) {
    id = game.node(id).parent;
    way.push_back(canonical(game.node(id).board.position).position);
  }
  return way;
}

std::vector<Position> missingFrom(const BookDraft& draft, std::vector<Position> keys) {
  std::erase_if(keys, [&](Position key) { return draft.find(key) != nullptr; });
  return keys;
}

}  // namespace kaeshi::impl
