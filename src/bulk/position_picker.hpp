#pragma once

#include <array>
#include <optional>
#include <unordered_set>
#include <vector>

#include "core/random.hpp"
#include "game/game.hpp"

namespace kaeshi::impl {

// Which of the games' positions are wanted. The members apply in this order.
struct PositionFilter {
  int leastEmpties = 0;
  int mostEmpties = kSquares;
  bool unique = false;
  // For `unique`, a turned or mirrored board is the same board.
  bool upToSymmetry = false;
  // At most this many of a game, drawn at random.
  std::optional<int> perGame{};
  // The chance that each is kept.
  double sample = 1;
  std::uint64_t seed = 0;
};

// Picks positions from one game after another. Only `unique` makes it remember anything.
class PositionPicker {
 public:
  explicit PositionPicker(const PositionFilter& filter) : filter_(filter), random_(filter.seed) {}

  // From the start and the main line, in the game's order. A pass has a position on either side.
  std::vector<NodeId> pick(const Game& game);

 private:
  struct Hash {
    std::size_t operator()(Position position) const noexcept { return position.hash() >> 32; }
  };
  using PositionSet = std::unordered_set<Position, Hash>;

  [[nodiscard]] Position keyOf(const Board& board) const;
  PositionSet& seenFor(const Board& board) { return seen_[static_cast<int>(board.toMove)]; }

  PositionFilter filter_;
  Random random_;
  std::array<PositionSet, 2> seen_;  // by the side to move
};

}  // namespace kaeshi::impl
