#pragma once

// A number that was found by trial, with the range in which the engine stays correct. It is a
// constant, except in a build with KAESHI_TUNING, where an environment variable of the same name
// overrides it; see docs/performance.md.

#include <charconv>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "base/error.hpp"

namespace kaeshi::impl {

struct TunableRange {
  int least;
  int most;

  [[nodiscard]] constexpr bool holds(int value) const { return least <= value && value <= most; }

  // Nothing unless the whole text is a number in the range.
  [[nodiscard]] std::optional<int> parse(std::string_view text) const {
    int value = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (fault != std::errc{} || end != text.data() + text.size() || !holds(value)) return {};
    return value;
  }
};

// Throws Error for a bad override, which for a constant ends the program before it starts.
inline int overridden(const char* name, int value, TunableRange range) {
  const char* text = std::getenv(name);
  if (text == nullptr) return value;
  if (const std::optional<int> given = range.parse(text)) return *given;
  throw Error(std::string(name) + " must be a whole number from " + std::to_string(range.least) +
              " to " + std::to_string(range.most) + ", not '" + text + "'");
}

}  // namespace kaeshi::impl

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name to declare
#ifdef KAESHI_TUNING
#define KAESHI_TUNABLE(name, value, least, most) \
  inline const int name = overridden(#name, value, {least, most})
#else
#define KAESHI_TUNABLE(name, value, least, most)                                       \
  static_assert(TunableRange{least, most}.holds(value), #name " is out of its range"); \
  inline constexpr int name = value
#endif
// NOLINTEND(bugprone-macro-parentheses)
