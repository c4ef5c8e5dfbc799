#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>

#include "game/game.hpp"

namespace kaeshi::impl {

// One side of a match, as the referee speaks to it. When it fails or is stopped, a call throws
// ChildError with the cause, and it is of no further use.
class Contestant {
 public:
  struct Reply {
    bool resigns = false;
    Square move = kNoMove;
    std::optional<double> eval{};
  };

  // A sparring level as it was rated, playing within this process.
  static std::unique_ptr<Contestant> ofLevel(int level, std::uint64_t seed, std::stop_token stop);
  virtual ~Contestant() = default;
  Contestant(const Contestant&) = delete;
  Contestant& operator=(const Contestant&) = delete;

  virtual void startGame(const Game& game) = 0;
  // Tells it the moves it has not seen and its time, and waits until it is ready.
  virtual void catchUp(const Game& game, std::optional<double> secondsLeft) = 0;
  // Nothing if there is no answer in that time. The move may be illegal.
  virtual std::optional<Reply> askMove(Color side, double seconds) = 0;
  // Ends its process, and returns the CPU seconds that it used; NaN if it has no process.
  virtual double quit(std::chrono::milliseconds grace) = 0;

 protected:
  Contestant() = default;
};

}  // namespace kaeshi::impl
