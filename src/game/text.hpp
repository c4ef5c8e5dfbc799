#pragma once

// Small helpers for the text of games. They treat only ASCII specially, whatever the locale.

#include <algorithm>
#include <string_view>

namespace kaeshi::impl {

constexpr char toLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c; }

constexpr bool equalsIgnoringCase(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return toLower(x) == toLower(y); });
}

}  // namespace kaeshi::impl
