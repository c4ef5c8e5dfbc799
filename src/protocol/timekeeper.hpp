#pragma once

#include <array>
#include <optional>

#include "core/board.hpp"
#include "search/request.hpp"

namespace kaeshi::impl {

// Main time, with either an increment after each move or, once it is used up, periods in each of
// which a number of moves must be made. All times are in seconds.
struct TimeControl {
  double main = 0;
  double increment = 0;
  double period = 0;
  int movesPerPeriod = 0;
};

// One player's clock.
class Timekeeper {
 public:
  explicit Timekeeper(const TimeControl& control);

  // Accounts for a move that took this long.
  void charge(double seconds);
  // Takes a referee's word, in whole seconds, for the time left: main time if `moves` is 0, and
  // otherwise the time for that many moves.
  void correct(int seconds, int moves);
  // Narrows `limits` to what is safe for a move that was asked for `late` seconds ago.
  void narrow(Limits& limits, int empties, double late) const;

 private:
  void startPeriod();

  TimeControl control_;
  double mainLeft_;
  double periodLeft_;
  int periodMovesLeft_;
};

// Each side's clock, where it has one.
class ClockPair {
 public:
  explicit ClockPair(const std::optional<Timekeeper>& each) : clocks_{each, each} {}

  std::optional<Timekeeper>& operator[](Color side) { return clocks_[static_cast<int>(side)]; }
  void charge(Color side, double seconds) {
    if (auto& clock = (*this)[side]) clock->charge(seconds);
  }

 private:
  std::array<std::optional<Timekeeper>, 2> clocks_;
};

// The least time that a referee's whole seconds may stand for. Most round down, but Quarry rounds
// to the nearest second.
double leastSecondsBehind(int reported);
// How long to search when the answer must reach the client within `seconds`.
double searchSecondsWithin(double seconds);

}  // namespace kaeshi::impl
