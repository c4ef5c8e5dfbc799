#pragma once

#include "protocol/timekeeper.hpp"

namespace kaeshi::impl {

// The clocks of a GTP game. Clients disagree on what the time commands mean when `stones` is 0, and
// this class takes the reading that loses on time to none of them.
class GtpClocks {
 public:
  explicit GtpClocks(const std::optional<Timekeeper>& full) : full_(full), clocks_(full) {}

  void timeSettings(int main, int period, int stones);
  void timeLeft(Color side, int seconds, int stones);
  void restart() { clocks_ = ClockPair(full_); }

  const std::optional<Timekeeper>& of(Color side) { return clocks_[side]; }
  void charge(Color side, double seconds) { clocks_.charge(side, seconds); }

 private:
  std::optional<Timekeeper> full_;
  ClockPair clocks_;
  // The last settings were `0 1 0`, which means "no limit" unless time_left follows.
  bool perhapsSecondPerMove_ = false;
};

}  // namespace kaeshi::impl
