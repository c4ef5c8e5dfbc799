#pragma once

// Eight rows of eight cells, with whatever is printed around them: a board of discs, or a score
// sheet, where each square holds its move's number.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/board_text.hpp"
#include "formats/text_stream.hpp"

namespace kaeshi::impl {

struct Grid {
  std::vector<std::string> cells;  // from a1 to h8
  std::optional<Color> side;       // to move, if the text says
  std::string rest;                // moves or scores after that

  [[nodiscard]] bool isScoreSheet() const;
};

// Takes the grid that starts at the stream's first line, if one does. Throws Error if it is
// damaged, leaving the stream after it.
std::optional<Grid> takeGrid(TextStream& stream);

// Both throw Error if the grid is bad or ambiguous.
CellRun cellsOfGrid(const Grid& grid);
Game gameOfScoreSheet(const Grid& grid);

}  // namespace kaeshi::impl
