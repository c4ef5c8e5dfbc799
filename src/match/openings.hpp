#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <vector>

#include "core/random.hpp"
#include "game/game.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

// The openings of a match: distinct up to symmetry, and in an order that the seed fixes.
class MatchOpenings {
 public:
  // Random balanced openings of `plies` moves, made as they are needed.
  MatchOpenings(int plies, std::uint64_t seed, std::shared_ptr<const Weights> weights);
  // The main lines of `games`, shuffled. Throws Error if there are none.
  MatchOpenings(const std::vector<Game>& games, std::uint64_t seed);

  // Starts again from the first when there are no more. Any thread may call it.
  Game at(int index);
  // How many there are so far.
  [[nodiscard]] int size() const { return static_cast<int>(games_.size()); }

 private:
  bool addIfNew(Game game);
  bool generate(Engine& judge);

  std::mutex mutex_;
  Random random_;
  int plies_ = 0;
  // Present while more openings can be generated.
  std::optional<Engine> judge_;
  std::set<Position> seen_;
  std::vector<Game> games_;
};

}  // namespace kaeshi::impl
