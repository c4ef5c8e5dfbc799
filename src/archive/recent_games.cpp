#include "archive/recent_games.hpp"

#include <algorithm>
#include <cmath>

#include "formats/dates.hpp"

namespace kaeshi::impl {
namespace {

// In WTHOR, one or two years foretell a player's next opening moves best.
constexpr double kHalfLifeYears = 2;
// Older games still count for something, even after one with a mistyped year.
constexpr std::int64_t kOldestAge = 30;

}  // namespace

std::vector<WeightedGame> recentGames(Database& database, GameFilter filter) {
  const Transaction reading(database, Intent::Read);
  filter.leaveOut = LeaveOut::DealtGames;
  std::vector<GameId> ids = findGames(database, {}, filter);
  ids.resize(std::min(ids.size(), kMaxRecentGames));
  std::vector<WeightedGame> games;
  std::int64_t latest = 0;
  for (Statement yearOf = database.query("SELECT year FROM games WHERE id = ?");
       const GameId id : ids) {
    const std::int64_t year = yearOf.with(id).next() ? yearOf.integer(0) : 0;
    latest = std::max(latest, year);
    const std::int64_t age = year <= 0 ? 0 : std::min(latest - year, kOldestAge);
    games.push_back({id, std::exp2(static_cast<double>(-age) / kHalfLifeYears)});
  }
  return games;
}

std::optional<Square> imitatePlayer(Database& database, const Board& board, GameFilter filter,
                                    Random& random) {
  const Transaction reading(database, Intent::Read);
  filter.color = board.toMove;
  const std::vector<Visit> visits = visitsTo(database, board);
  std::optional<Square> drawn;
  double total = 0;
  for (const auto [id, weight] : recentGames(database, filter)) {
    const auto visit = std::ranges::lower_bound(visits, id, {}, &Visit::game);
    if (visit == visits.end() || visit->game != id || !isLegal(board.position, visit->move))
      continue;
    total += weight;
    if (randomFraction(random) * total < weight) drawn = visit->move;
  }
  return drawn;
}

std::string sortableDate(std::string_view written) {
  const int year = yearOfDate(written);
  return understoodDate(written).value_or(year == 0 ? "" : std::to_string(year));
}

}  // namespace kaeshi::impl
