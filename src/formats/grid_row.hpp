#pragma once

// The lines of a printed board.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kaeshi::impl {

constexpr int kGridSide = 8;

struct GridRow {
  // As written: "X", "-", "28", "+4", "()", or nothing for a blank one.
  std::vector<std::string> cells;
  std::string caption;  // what is printed to the right
};

// The line folded, and without what a terminal or a web page wraps around it.
std::string gridText(std::string_view raw);

// Nothing unless the text is eight cells after `number`. Only the last row's caption may touch them
// or look like more cells, as a side to move does.
std::optional<GridRow> readGridRow(std::string_view text, std::optional<int> number, bool isLast);
// The number of the top row, where rows have numbers: most count from 1, some from 0 or down
// from 8.
std::optional<int> firstRowNumber(std::string_view text);
// "a b c d e f g h", or the same in digits.
bool isColumnHeading(std::string_view text);
// Whether the text is such a heading or a top row.
bool mayStartGrid(std::string_view text);

}  // namespace kaeshi::impl
