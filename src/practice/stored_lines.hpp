#pragma once

// The repertoire in the archive.

#include "archive/database.hpp"
#include "practice/repertoire.hpp"

namespace kaeshi::impl {

constexpr std::size_t kMaxRepertoireLines = 2000;
constexpr std::size_t kMaxLineNameBytes = 300;

// Throws Error for more than kMaxRepertoireLines.
void checkLineCount(std::size_t lines);
// The oldest comes first.
std::vector<RepertoireLine> loadLines(Database& database);
// Adds those that bring something new, and returns how many. A line takes the place of one that it
// extends, unless it is given another name. Over a limit it throws Error, and adds none.
int addLines(Database& database, std::vector<RepertoireLine> lines);
// Progress on its positions is kept. False if there is no such line.
bool removeLine(Database& database, std::int64_t id);

// A game as the practice tables hold it. Throws Error if it is damaged.
Game readPracticeRecord(const Database& database, std::string_view record);

}  // namespace kaeshi::impl
