#include "human/known_lines.hpp"

#include <algorithm>
#include <cmath>

#include "core/symmetry.hpp"

namespace kaeshi::impl {
namespace {

// The low bits of an entry hold the logarithm of its games.
constexpr std::uint32_t kGamesMask = 63;
constexpr float kStepsPerDoubling = 4;
constexpr float kFewestGames = 0.5F;

}  // namespace

std::uint32_t KnownLines::keyOf(Position position) {
  return static_cast<std::uint32_t>(canonical(position).position.hash() >> 32) & ~kGamesMask;
}

std::uint32_t KnownLines::entry(std::uint32_t key, double games) {
  const double steps = std::round(kStepsPerDoubling * std::log2(games / kFewestGames));
  return key | static_cast<std::uint32_t>(std::clamp<double>(steps, 0, kGamesMask));
}

float KnownLines::gamesThrough(Position position) const {
  if (position.emptyCount() < kLeastEmpties) return 0;
  const std::uint32_t key = keyOf(position);
  const auto found = std::ranges::lower_bound(entries, key);
  if (found == entries.end() || (*found & ~kGamesMask) != key) return 0;
  return kFewestGames * std::exp2(static_cast<float>(*found & kGamesMask) / kStepsPerDoubling);
}

}  // namespace kaeshi::impl
