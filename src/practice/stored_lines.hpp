#pragma once

// The repertoire in the archive.

#include "archive/bin.hpp"
#include "practice/repertoire.hpp"

namespace kaeshi::impl {

constexpr std::size_t kMaxRepertoireLines = 2000;
constexpr std::size_t kMaxLineNameBytes = 300;

// Throws Error for more than kMaxRepertoireLines.
void checkLineCount(std::size_t lines);
// Those that are not in the bin, the oldest first.
std::vector<RepertoireLine> loadLines(Database& database);
RepertoireLine loadBinnedLine(Database& database, std::int64_t id);
// Adds those that bring something new, and returns how many. A line takes the place of one that it
// extends, which goes to the bin, unless it is given another name. Over a limit it throws Error,
// and adds none.
int addLines(Database& database, std::vector<RepertoireLine> lines);
// Moves it to the bin. Throws Error if there is no such line.
BinId removeLine(Database& database, std::int64_t id);

// A game as the practice tables hold it. Throws Error if it is damaged.
Game readPracticeRecord(const Database& database, std::string_view record);

}  // namespace kaeshi::impl
