#include "practice/schedule.hpp"

#include <algorithm>
#include <array>

namespace kaeshi::impl {
namespace {

// The wait after the first right answer in a row, the second, and so on.
constexpr std::array kWaitDays{1, 3, 7, 16, 35, 80, 180};

}  // namespace

Schedule Schedule::after(bool solved, Moment now) const {
  if (!solved) return {tries + 1, 0, now};
  if (!isDue(now)) return {tries + 1, streak, due};
  const int rung = std::clamp(streak, 0, static_cast<int>(kWaitDays.size()) - 1);
  return {tries + 1, streak + 1, now + std::chrono::days(kWaitDays.at(rung)) - kWaitSlack};
}

}  // namespace kaeshi::impl
