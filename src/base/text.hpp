#pragma once

// Small helpers for the UTF-8 text of games. None depends on the locale.

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kaeshi::impl {

constexpr char toLower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c; }
constexpr bool isLetter(char c) { return toLower(c) >= 'a' && toLower(c) <= 'z'; }
constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool isOneOf(char c, std::string_view set) { return set.find(c) != set.npos; }

constexpr bool equalsIgnoringCase(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return toLower(x) == toLower(y); });
}

constexpr bool startsIgnoringCase(std::string_view text, std::string_view prefix) {
  return equalsIgnoringCase(text.substr(0, prefix.size()), prefix);
}

// The character at `index`, or NUL past the end.
constexpr char charAt(std::string_view text, std::size_t index) {
  return index < text.size() ? text[index] : '\0';
}

// The first index from `index` on whose character fails the test, or the size.
template <typename Test>
constexpr std::size_t skipWhile(std::string_view text, std::size_t index, Test test) {
  while (index < text.size() && test(text[index])) ++index;
  return index;
}

std::string lowered(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> splitAt(std::string_view text, char separator);
bool isUtf8(std::string_view bytes);

// Full-width and typographic characters as their ASCII look-alikes.
std::string foldToAscii(std::string_view text);
// The same, without white space: a value that a line break may have cut.
std::string compacted(std::string_view text);

// One line that is safe to show in a terminal: control characters become spaces.
std::string printable(std::string_view text);
// The same, keeping line breaks and tabs.
std::string printableLines(std::string_view text);
// The start of the text, printable and in quotes, for a message.
std::string excerpt(std::string_view text);

// The whole text as a finite decimal number, with an optional sign.
std::optional<double> parseNumber(std::string_view text);
std::optional<int> parseInteger(std::string_view text);
// The shortest digits that read back the same, without an exponent.
std::string numberText(double value);

}  // namespace kaeshi::impl
