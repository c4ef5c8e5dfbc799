#pragma once

// Spaced repetition: when a position is asked again.

#include <chrono>

namespace kaeshi::impl {

using Moment = std::chrono::sys_seconds;

inline Moment presentMoment() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

// Taken off each wait, so that last night's positions are due at any time this evening.
constexpr std::chrono::hours kWaitSlack{6};
// From this streak on, a position counts as learned.
constexpr int kLearnedStreak = 3;

struct Schedule {
  int tries = 0;
  // Right answers in a row, each given when it was due.
  int streak = 0;
  Moment due{};

  [[nodiscard]] bool isDue(Moment now) const { return due <= now; }
  // A miss is due again at once. A right answer before its time shows no lasting memory, and
  // moves nothing.
  [[nodiscard]] Schedule after(bool solved, Moment now) const;

  bool operator==(const Schedule&) const = default;
};

}  // namespace kaeshi::impl
