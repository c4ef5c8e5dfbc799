#pragma once

#include <string>
#include <vector>

#include "core/board.hpp"
#include "search/request.hpp"

namespace kaeshi::impl {

struct BoardPicture {
  Board board;
  Square lastMove = kNoMove;
  // Their scores take the place of the marks on the legal squares. The best comes first.
  std::vector<Line> hints{};
  // Shown to the right of the board, one to a row. The last row says whose move it is.
  std::vector<std::string> captions{};
};

// In colour, or in plain ASCII with X for Black and O for White.
std::string drawBoard(const BoardPicture& picture, bool inColor);
// A disc as drawBoard shows it, for a caption.
std::string drawDisc(Color color, bool inColor);

}  // namespace kaeshi::impl
