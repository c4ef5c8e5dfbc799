#pragma once

#include <thread>

#include "protocol/command_loop.hpp"
#include "protocol/timekeeper.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

struct ThinkerOptions {
  EngineOptions engine{};
  std::optional<int> depth{};
  std::optional<double> moveSeconds{};
  std::optional<double> gameSeconds{};
  bool ponder = false;
};

// The engine as both protocols see it: where moves and hints come from, and under which limits.
class Thinker {
 public:
  explicit Thinker(const ThinkerOptions& options);

  void setDepth(int depth) { options_.depth = depth; }
  // A full clock, if the engine was told to time itself.
  [[nodiscard]] std::optional<Timekeeper> ownClock() const;

  // The caller charges the clock, since only it knows whether the move gets played.
  Result chooseMove(Position position, const std::optional<Timekeeper>& clock,
                    const ClientCommand& command, const ProgressCallback& onProgress = {});
  Result hints(Position position, int count, const ClientCommand& command,
               const ProgressCallback& onProgress = {});

  // If pondering is on, fills the hash table from the opponent's position until the next search.
  void ponder(Position position);
  void stopPondering() { pondering_ = {}; }

 private:
  [[nodiscard]] Limits depthLimits() const;
  // Every move and every hint comes from here.
  Result think(Position position, const Limits& limits, const std::stop_token& stop,
               const ProgressCallback& onProgress);

  ThinkerOptions options_;
  Engine engine_;
  std::jthread pondering_;
};

}  // namespace kaeshi::impl
