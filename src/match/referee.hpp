#pragma once

#include <array>

#include "match/engine_client.hpp"

namespace kaeshi::impl {

// In what follows an engine is 0 or 1, its place on the command line.
struct MatchGame {
  // From 1. Games 2n-1 and 2n share an opening, and engine 0 is Black in the odd one.
  int number = 0;
  Game game{};
  NodeId openingEnd = kRoot;
  std::array<double, 2> thinkingSeconds{};
  // Who gave the game up or forfeited it, if it was not played out.
  std::optional<int> loser{};
  // Why the loser forfeited; empty if it resigned.
  std::string fault{};
  // The sparring level that was engine 1, if one was.
  std::optional<int> level{};

  [[nodiscard]] int engineOf(Color side) const {
    return (number % 2 == 1) == (side == Color::Black) ? 0 : 1;
  }
  // Engine 0's lead in discs, if the game was played out.
  [[nodiscard]] std::optional<int> margin() const;
  // Engine 0's result: 0, 1 or 2.
  [[nodiscard]] int halfPoints() const;
};

// Plays games between two engines, one game at a time, and replaces a process that fails.
class Referee {
 public:
  Referee(std::array<EngineSpec, 2> engines, std::stop_token stop)
      : specs_(std::move(engines)), stop_(std::move(stop)) {}

  // From the next game on, this sparring level is engine 1.
  void seatLevel(int level, std::uint64_t seed);
  // Nothing if it was stopped. Throws Error if an engine cannot be started, or cannot play as it is
  // set up.
  std::optional<MatchGame> play(int number, const Game& opening);
  // Ends both engines, and returns the CPU seconds that each has used in all its games.
  std::array<double, 2> dismissEngines();

 private:
  void playOut(MatchGame& played);
  void playMove(MatchGame& played, std::optional<double>& secondsLeft);
  void dismiss(int engine, std::chrono::milliseconds grace);

  std::array<EngineSpec, 2> specs_;
  std::stop_token stop_;
  std::array<std::unique_ptr<Contestant>, 2> clients_;
  std::array<double, 2> cpuSeconds_{};
  // The engine that is being spoken to, and so is to blame for a failure.
  int current_ = 0;
};

}  // namespace kaeshi::impl
