#include "base/text.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

#include "base/code_point.hpp"

namespace kaeshi::impl {
namespace {

std::optional<std::string_view> asciiLookAlike(char32_t c) {
  struct Fold {
    std::u32string_view from;
    std::string_view to;
  };
  static constexpr std::array<Fold, 14> kFolds = {{
      {U"\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000\u2028", " "},
      {U"\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\ufeff", ""},
      {U"‐‑‒–—―−ー─━═□🟩", "-"},
      {U"│┃║", "|"},
      {U"┌┬┐├┼┤└┴┘┏┳┓┣╋┫┗┻┛╔╦╗╠╬╣╚╩╝", "+"},
      {U"‘’‚“”„«»「」『』", "\""},
      {U"、､", ","},
      {U"。｡・･·•", "."},
      {U"…", "..."},
      {U"→⇒", ">"},
      {U"●⚫", "X"},
      {U"○◯⚪", "O"},
      {U"黒", " black "},
      {U"白", " white "},
  }};
  for (const Fold& fold : kFolds) {
    if (fold.from.find(c) != std::u32string_view::npos) return fold.to;
  }
  return std::nullopt;
}

std::string withoutControls(std::string_view text, std::string_view kept) {
  std::string safe;
  safe.reserve(text.size());
  while (!text.empty()) {
    const CodePoint c = firstCodePoint(text);
    const bool control = c.value < 0x20 || (c.value >= 0x7f && c.value < 0xa0);
    if (control && !isOneOf(text[0], kept)) {
      safe += ' ';
    } else {
      safe += text.substr(0, c.bytes);
    }
    text.remove_prefix(c.bytes);
  }
  return safe;
}

template <typename Number>
bool readAll(std::string_view text, Number& value) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size();
}

#ifndef __cpp_lib_to_chars
// libc++ before 20 has no from_chars for a double.
bool readAll(std::string_view text, double& value) {
  if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != text.npos) return false;
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  return stream >> value && stream.eof();
}
#endif

template <typename Number>
std::optional<Number> parseWhole(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && charAt(text, 1) != '-') text.remove_prefix(1);
  Number value{};
  return readAll(text, value) ? std::optional(value) : std::nullopt;
}

}  // namespace

std::string lowered(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = toLower(c);
  return lower;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(skipWhile(text, 0, isSpace));
  while (!text.empty() && isSpace(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

bool isUtf8(std::string_view bytes) {
  while (true) {
    bytes.remove_prefix(skipWhile(bytes, 0, isAscii));
    if (bytes.empty()) return true;
    const CodePoint c = firstCodePoint(bytes);
    if (!c.valid) return false;
    bytes.remove_prefix(c.bytes);
  }
}

std::string foldToAscii(std::string_view text) {
  constexpr char32_t kFullWidthOffset = U'！' - U'!';
  constexpr std::string_view kJapanesePass = "パス";
  std::string folded;
  while (true) {
    const std::size_t plain = skipWhile(text, 0, isAscii);
    folded += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) return folded;
    CodePoint c = firstCodePoint(text);
    if (text.starts_with(kJapanesePass)) {
      folded += "pass";
      c.bytes = kJapanesePass.size();
    } else if (c.value >= U'！' && c.value <= U'～') {
      folded += static_cast<char>(c.value - kFullWidthOffset);
    } else {
      folded += asciiLookAlike(c.value).value_or(text.substr(0, c.bytes));
    }
    text.remove_prefix(c.bytes);
  }
}

std::string compacted(std::string_view text) {
  std::string folded = foldToAscii(text);
  std::erase_if(folded, isSpace);
  return folded;
}

std::string printable(std::string_view text) { return withoutControls(text, ""); }
std::string printableLines(std::string_view text) { return withoutControls(text, "\n\t"); }

std::string excerpt(std::string_view text) {
  constexpr int kShownCharacters = 24;
  text = trimmed(text);
  std::size_t end = 0;
  for (int shown = 0; shown < kShownCharacters && end < text.size(); ++shown) {
    end += firstCodePoint(text.substr(end)).bytes;
  }
  return "'" + printable(text.substr(0, end)) + (end < text.size() ? "...'" : "'");
}

std::optional<double> parseNumber(std::string_view text) {
  const auto value = parseWhole<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<int> parseInteger(std::string_view text) { return parseWhole<int>(text); }

std::string numberText(double value) {
  constexpr std::size_t kLongestDouble = 330;
  std::array<char, kLongestDouble> digits{};
  // Adding zero turns -0 into 0.
  const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0,
                                     std::chars_format::fixed);
  return {digits.data(), written.ptr};
}

}  // namespace kaeshi::impl
