#pragma once

// How solve, analyze and bench show a search.

#include <string>

#include "core/board.hpp"
#include "search/request.hpp"

namespace kaeshi::impl {

// "+4", "-2.50" for an estimate, or "win" when only the outcome is known.
std::string shownScore(const Line& line);
// "12,345 nodes in 0.250 s (0.0 M nodes/s)"
std::string shownEffort(std::uint64_t nodes, double seconds);

std::string resultTableHeading();
std::string resultAsTableRows(std::int64_t number, const Board& board, const Result& result);
std::string resultAsProgress(std::int64_t number, const Result& result);

// Prints a line on stdout and flushes it. Throws Error if it cannot be written.
void printResultLine(const std::string& text);

}  // namespace kaeshi::impl
