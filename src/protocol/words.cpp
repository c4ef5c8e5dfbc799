#include "protocol/words.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {

std::string_view CommandWords::next() {
  constexpr std::string_view kBlanks = " \t\r";
  rest_.remove_prefix(std::min(rest_.find_first_not_of(kBlanks), rest_.size()));
  const std::string_view word = rest_.substr(0, rest_.find_first_of(kBlanks));
  rest_.remove_prefix(word.size());
  return word;
}

std::string CommandWords::keyword() { return lowered(next()); }

int CommandWords::integer(int least, int most) {
  const std::string_view word = next();
  const std::optional<int> value = parseInteger(word);
  if (!value || *value < least || *value > most) {
    throw Error(fmt::format("{} is not a whole number from {} to {}", excerpt(word), least, most));
  }
  return *value;
}

Square moveInWord(std::string_view word) {
  if (const auto move = parseMove(word)) return *move;
  throw Error(excerpt(word) + " is not a move");
}

}  // namespace kaeshi::impl
