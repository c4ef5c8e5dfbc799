#pragma once

// A game's result, as people write it.

#include <optional>
#include <string_view>

#include "game/game.hpp"

namespace kaeshi::impl {

struct DiscCounts {
  int black = 0;
  int white = 0;

  bool operator==(const DiscCounts&) const = default;
};

// "33-31" or "33:31", Black first.
std::optional<DiscCounts> readDiscCounts(std::string_view written);
// "33-31", "1-0", "1/2-1/2", "draw", "B+4", "Black wins by 4" or "White resigns".
std::optional<GameResult> readResultText(std::string_view written);
// How a game ended, by a word in the text.
Ending endingNamedIn(std::string_view written);

// "Black", "B" or "X", and the same for White, in any case.
std::optional<Color> colorOfWord(std::string_view written);
// The words, numbers and stars of a text, in lower case.
std::vector<std::string> wordsOf(std::string_view written);

}  // namespace kaeshi::impl
