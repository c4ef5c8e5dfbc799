#include "bulk/position_picker.hpp"

#include "core/symmetry.hpp"

namespace kaeshi::impl {

Position PositionPicker::keyOf(const Board& board) const {
  return filter_.upToSymmetry ? canonical(board.position).position : board.position;
}

std::vector<NodeId> PositionPicker::pick(const Game& game) {
  std::vector<NodeId> candidates = game.mainLine();
  candidates.insert(candidates.begin(), kRoot);
  std::erase_if(candidates, [&](NodeId id) {
    const Board& board = game.node(id).board;
    const int empties = board.position.emptyCount();
    return empties < filter_.leastEmpties || empties > filter_.mostEmpties ||
           (filter_.unique && seenFor(board).contains(keyOf(board)));
  });

  // Selection sampling, which keeps the order. std::sample would differ between platforms.
  std::vector<NodeId> picked;
  int left = static_cast<int>(candidates.size());
  int wanted = filter_.perGame.value_or(left);
  for (const NodeId id : candidates) {
    if (randomBelow(random_, left--) >= wanted) continue;
    --wanted;
    const Board& board = game.node(id).board;
    // One that the sample drops counts as seen, or a common position would get many chances.
    if (filter_.unique) seenFor(board).insert(keyOf(board));
    if (randomFraction(random_) < filter_.sample) picked.push_back(id);
  }
  return picked;
}

}  // namespace kaeshi::impl
