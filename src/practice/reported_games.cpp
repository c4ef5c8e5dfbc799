#include "practice/reported_games.hpp"

#include <algorithm>

#include "archive/recent_games.hpp"
#include "formats/dates.hpp"
#include "practice/mistakes.hpp"
#include "practice/own_names.hpp"

namespace kaeshi::impl {
namespace {

std::vector<SavedGame> savedGamesWithReview(Database& database) {
  std::vector<SavedGame> games;
  for (const std::int64_t id : reviewedGameIds(database)) {
    games.push_back(loadSavedGame(database, id));
  }
  return games;
}

std::vector<KnownName> namesIn(const std::vector<SavedGame>& games, NameKind kind) {
  std::map<std::string, std::int64_t> counts;
  for (const SavedGame& saved : games) {
    const GameInfo& info = saved.game.info;
    if (kind == NameKind::Tournament) {
      ++counts[info.event];
    } else {
      ++counts[info.black.name];
      if (info.white.name != info.black.name) ++counts[info.white.name];
    }
  }
  counts.erase("");
  std::vector<KnownName> names;
  names.reserve(counts.size());
  for (const auto& [name, count] : counts) names.push_back({kUnknownName, name, count});
  std::ranges::stable_sort(names, std::greater(), &KnownName::games);
  return names;
}

bool isAmong(const std::vector<KnownName>& names, const std::string& name) {
  return std::ranges::count(names, name, &KnownName::name) > 0;
}

// Where both sides are among the players, it is Black unless White is `wanted`.
std::optional<Color> sideAmong(const std::vector<KnownName>& players, const GameInfo& info,
                               std::optional<Color> wanted) {
  if (wanted != Color::White && isAmong(players, info.black.name)) return Color::Black;
  if (isAmong(players, info.white.name)) return Color::White;
  return std::nullopt;
}

bool isOfYears(const GameFilter& filter, const GameInfo& info) {
  const auto years = filter.years();
  const int year = yearOfDate(info.date);
  return !years || (years->first <= year && year <= years->second);
}

}  // namespace

std::vector<ReportedGame> reportedGames(Database& database, const GameFilter& filter) {
  const Transaction snapshot(database, Intent::Read);
  std::vector<SavedGame> all = savedGamesWithReview(database);
  const auto players = namesMeant(namesIn(all, NameKind::Player), filter.player);
  const auto events = namesMeant(namesIn(all, NameKind::Tournament), filter.tournament);
  const std::vector<std::string> own = ownNames(database);
  std::vector<ReportedGame> games;
  for (SavedGame& saved : all) {
    const GameInfo& info = saved.game.info;
    const std::optional<Color> side = filter.player.empty()
                                          ? ownSide(database, saved, own)
                                          : sideAmong(players, info, filter.color);
    if (!side || !saved.review || saved.review->moves.empty()) continue;
    if (filter.color.value_or(*side) != *side || !isOfYears(filter, info)) continue;
    if (!filter.tournament.empty() && !isAmong(events, info.event)) continue;
    std::string date = sortableDate(info.date);
    games.push_back(
        {saved.id, std::move(saved.game), std::move(*saved.review), *side, std::move(date)});
  }
  std::ranges::sort(games, {}, [](const ReportedGame& game) {
    return std::tuple(game.date.empty(), std::string_view(game.date), game.id);
  });
  return games;
}

std::vector<KnownName> reportedPlayers(Database& database) {
  const Transaction snapshot(database, Intent::Read);
  return namesIn(savedGamesWithReview(database), NameKind::Player);
}

}  // namespace kaeshi::impl
