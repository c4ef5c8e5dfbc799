#include "cli/archive/filter_flags.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "cli/common/input.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {

void FilterFlags::addTo(Command& command, bool colorNeedsPlayer) {
  const Option player =
      command.option("--player", partial_.player, "Only this player's games").valueName("NAME");
  Option color = command.option("--color,--colour", color_, "The colour that the player had")
                     .oneOf({"black", "white"});
  if (colorNeedsPlayer) color.needs(player);
  command.option("--tournament", partial_.tournament, "Only this tournament's games")
      .valueName("NAME");
  const auto addYear = [&command](const char* name, std::optional<int>& value, const char* help) {
    return command.option(name, value, help).valueName("YEAR").range(0, kLastYear);
  };
  const Option only = addYear("--year", year_, "Only this year's games");
  addYear("--since", partial_.fromYear, "From this year on").excludes(only);
  addYear("--until", partial_.toYear, "Up to this year").excludes(only);
}

void FilterFlags::addLeaveOutTo(Command& command) {
  command
      .option("--leave-out", leaveOut_,
              "Do not count the moves that look dealt, as in XOT, or the whole of such games")
      .oneOf({"dealt-moves", "dealt-games"});
}

GameFilter FilterFlags::filter() const {
  GameFilter whole = partial_;
  whole.color = parseColorName(color_);
  if (year_) whole.fromYear = whole.toYear = year_;
  whole.leaveOut = parseLeaveOut(leaveOut_).value_or(whole.leaveOut);
  return whole;
}

bool FilterFlags::given() const {
  const GameFilter whole = filter();
  return !whole.player.empty() || !whole.tournament.empty() || whole.fromYear || whole.toYear;
}

void FilterFlags::sayHowUnderstood(Database& database) const {
  for (const Message& note : filterNotes(database, filter())) {
    fmt::print(stderr, "kaeshi: warning: {}\n", note.english());
  }
}

std::vector<GameId> FilterFlags::gamesFound(Database& database,
                                            const std::optional<std::string>& reaching,
                                            const std::string& encoding) const {
  if (!reaching) return findGames(database, {}, filter());
  Input input(*reaching, encoding);
  const std::optional<Record> record = input.next();
  if (!record || input.next() || input.status() != ExitStatus::Done) {
    throw Error("INPUT must be one game or position");
  }
  return findGames(database, record->game.lastBoard(), filter());
}

}  // namespace kaeshi::impl
