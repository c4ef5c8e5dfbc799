#include "formats/grid_row.hpp"

#include "base/text.hpp"
#include "formats/board_text.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kRowSize = kGridSide;

// The size of the cell at the start of the text, where cells stand apart; 0 if there is none.
std::size_t spacedCellSize(std::string_view text) {
  if (text.starts_with("()") || text.starts_with("##")) return 2;
  if (text.starts_with('(') && isCell(charAt(text, 1)) && charAt(text, 2) == ')') return 3;
  if ((text.starts_with("--") || text.starts_with("..")) &&
      (text.size() == 2 || isCellGap(text[2]))) {
    return 2;
  }
  const std::size_t sign = isOneOf(charAt(text, 0), "+-") ? 1 : 0;
  const std::size_t digits = skipWhile(text, sign, isDigit) - sign;
  if (digits > 0) return digits <= 2 ? sign + digits : 0;
  return isCell(charAt(text, 0)) || text.starts_with('+') ? 1 : 0;
}

// Between bars, tabs or commas, an empty square may be blank.
std::optional<GridRow> separatedRow(std::string_view text, char separator,
                                    std::optional<int> number) {
  if (std::ranges::count(text, separator) < kGridSide - 1) return std::nullopt;
  const auto takeField = [&] {
    std::string field(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(field.size() + 1, text.size()));
    std::erase_if(field, [](char c) { return isOneOf(c, "\"'[]"); });
    return std::string(trimmed(field));
  };
  if (separator == '|' && trimmed(text).starts_with('|')) takeField();
  if (number && takeField() != std::to_string(*number)) return std::nullopt;
  if (std::ranges::count(text, separator) < kGridSide - 1) return std::nullopt;
  GridRow row;
  while (row.cells.size() < kRowSize) {
    const std::string& cell = row.cells.emplace_back(takeField());
    if (spacedCellSize(cell) != cell.size()) return std::nullopt;
  }
  row.caption = " " + std::string(text);
  std::ranges::replace(row.caption, separator, ' ');
  return row;
}

std::optional<GridRow> spacedRow(std::string_view text, std::optional<int> number) {
  std::size_t at = skipWhile(text, 0, isCellGap);
  if (number) {
    if (charAt(text, at) != '0' + *number) return std::nullopt;
    at = skipWhile(text, at + 1, [](char c) { return c == ':' || c == ')'; });
  }
  const std::size_t start = skipWhile(text, at, isCellGap);
  const bool packed = skipWhile(text, start, isCell) >= start + kRowSize;
  if (number && !packed && isDigit(charAt(text, at))) return std::nullopt;
  GridRow row;
  while (row.cells.size() < kRowSize) {
    at = skipWhile(text, at, isCellGap);
    const std::size_t size = packed ? 1 : spacedCellSize(text.substr(at));
    if (size == 0) return std::nullopt;
    row.cells.emplace_back(text.substr(at, size));
    at += size;
  }
  row.caption = text.substr(at);
  return row;
}

// Takes the row's number off the start of its caption. False if the row goes on past eight cells.
bool closeRow(GridRow& row, std::optional<int> number, bool isLast) {
  const std::size_t gap = skipWhile(row.caption, 0, isCellGap);
  const std::string_view rest = std::string_view(row.caption).substr(gap);
  const bool repeatsNumber =
      number && charAt(rest, 0) == '0' + *number && !isDigit(charAt(rest, 1));
  const auto inRow = [](char c) { return isCell(c) || isDigit(c) || isCellGap(c); };
  const bool goesOn = gap == 0 || skipWhile(rest, 0, inRow) == rest.size() || looksLikeCells(rest);
  if (!rest.empty() && !repeatsNumber && !isLast && goesOn) return false;
  row.caption = std::string(trimmed(rest.substr(repeatsNumber ? 1 : 0)));
  return true;
}

}  // namespace

std::string gridText(std::string_view raw) {
  constexpr std::string_view kDisc = "●";
  std::string text;
  for (std::size_t at = 0; at < raw.size(); ++at) {
    if (raw.substr(at).starts_with("\x1b[")) {
      at = skipWhile(raw, at + 2, [](char c) { return !isLetter(c); });
    } else if (raw.substr(at).starts_with(kDisc) && (text.ends_with('X') || text.ends_with('O'))) {
      // In colour, Kaeshi draws both sides alike, and hides the letter beside the disc.
      text += ' ';
      at += kDisc.size() - 1;
    } else {
      text += raw[at];
    }
  }
  text = foldToAscii(text);
  const std::size_t value = lowered(text).find("value=\"");
  if (value == std::string::npos) return text;
  const std::size_t start = text.find('"', value) + 1;
  return text.substr(start, text.find('"', start) - start);
}

std::optional<GridRow> readGridRow(std::string_view text, std::optional<int> number, bool isLast) {
  for (const char separator : {'|', '\t', ',', ';', ' '}) {
    std::optional<GridRow> row =
        separator == ' ' ? spacedRow(text, number) : separatedRow(text, separator, number);
    if (row && closeRow(*row, number, isLast)) return row;
  }
  return std::nullopt;
}

std::optional<int> firstRowNumber(std::string_view text) {
  for (const int number : {1, 0, kGridSide}) {
    if (readGridRow(text, number, false)) return number;
  }
  return std::nullopt;
}

bool isColumnHeading(std::string_view text) {
  const auto isGap = [](char c) { return isCellGap(c) || c == ';'; };
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"abcdefgh", "12345678", "01234567"},
      [&](std::string_view names) {
        std::size_t at = 0;
        for (const char name : names) {
          at = skipWhile(text, at, isGap);
          if (toLower(charAt(text, at++)) != name) return false;
        }
        const std::size_t end = skipWhile(text, at, isGap);
        return end == text.size() || (end > at && isLetter(names[0]));
      });
}

bool mayStartGrid(std::string_view text) {
  return isColumnHeading(text) || firstRowNumber(text) || readGridRow(text, {}, false);
}

}  // namespace kaeshi::impl
