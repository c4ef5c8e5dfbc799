#pragma once

#include "archive/database.hpp"
#include "core/board.hpp"

namespace kaeshi::impl {

constexpr int kLastYear = 9999;

// What is not counted of the games whose first moves were dealt.
enum class LeaveOut : std::uint8_t {
  StatedDealtMoves,  // the moves that the record says were dealt
  DealtMoves,        // also those that only look it
  DealtGames,        // the whole of every such game
};

// "dealt-moves" or "dealt-games".
std::optional<LeaveOut> parseLeaveOut(std::string_view name);

// What is left empty lets every game through. Names are understood as namesMeant does, and years as
// fullYear does.
struct GameFilter {
  std::string player{};
  std::optional<Color> color{};  // the player's
  std::string tournament{};
  std::optional<int> fromYear{};
  std::optional<int> toYear{};
  LeaveOut leaveOut = LeaveOut::StatedDealtMoves;

  // Both ends included. The year 0, of a game without a date, lies outside.
  [[nodiscard]] std::optional<std::pair<int, int>> years() const;
};

// What the user cannot tell from the games found: a name that is unknown or stands for others, a
// year that was completed, and games that the years leave out for having no date.
std::vector<Message> filterNotes(Database& database, const GameFilter& filter);

}  // namespace kaeshi::impl
