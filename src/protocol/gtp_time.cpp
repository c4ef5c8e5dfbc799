#include "protocol/gtp_time.hpp"

namespace kaeshi::impl {
namespace {

std::optional<Timekeeper> clockForSettings(double main, double period, int stones) {
  if (period == 0) {
    if (main == 0) return std::nullopt;
    return Timekeeper({.main = main});
  }
  if (stones > 0) return Timekeeper({.main = main, .period = period, .movesPerPeriod = stones});
  if (main > 0) return Timekeeper({.main = main, .increment = period});
  return Timekeeper({.period = period, .movesPerPeriod = 1});
}

}  // namespace

void GtpClocks::timeSettings(int main, int period, int stones) {
  perhapsSecondPerMove_ = main == 0 && period == 1 && stones == 0;
  full_ = perhapsSecondPerMove_ ? std::nullopt : clockForSettings(main, period, stones);
  restart();
}

void GtpClocks::timeLeft(Color side, int seconds, int stones) {
  std::optional<Timekeeper>& clock = clocks_[side];
  if (!clock && perhapsSecondPerMove_) clock = clockForSettings(0, 1, 1);
  if (!clock) {
    const double least = leastSecondsBehind(seconds);
    clock = stones > 0 ? clockForSettings(0, least, stones) : clockForSettings(least, 0, 0);
  }
  if (clock) clock->correct(seconds, stones);
}

}  // namespace kaeshi::impl
