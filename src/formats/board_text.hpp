#pragma once

// Board strings, and the scores that follow one in OBF. All text has been through foldToAscii.

#include <string>
#include <string_view>
#include <vector>

#include "formats/reader.hpp"

namespace kaeshi::impl {

struct CellRun {
  std::string cells;        // the side to move counts as one more
  std::string rest;         // of the line
  bool endsInSide = false;  // the last cell stands apart, as a side to move does
};

// A disc or an empty square, in any program's alphabet.
bool isCell(char c);
// What may stand between cells.
bool isCellGap(char c);

// The cells at the start of a line.
CellRun scanCells(std::string_view line);
// Whether a line is meant as a board or a part of one, even a damaged one.
bool looksLikeCells(std::string_view line);
// Throws Error unless the run is 64 cells and a side to move.
Board boardFromCells(const CellRun& run);

// Whether the text after a board is OBF's "G8:+18; H1:+12;".
bool looksLikeScores(std::string_view text);
// Throws Error for a malformed entry or an illegal move.
std::vector<ExpectedScore> readExpectedScores(std::string_view text, const Board& board);

}  // namespace kaeshi::impl
