#include "practice/puzzle_games.hpp"

#include "archive/game_rows.hpp"
#include "archive/game_search.hpp"
#include "archive/saved_games.hpp"
#include "human/sparring.hpp"

namespace kaeshi::impl {
namespace {

GameSupply drawnFrom(std::vector<std::int64_t> ids, std::uint64_t seed,
                     std::function<Game(std::int64_t)> load) {
  return [left = std::move(ids), random = Random(seed),
          gameOf = std::move(load)]() mutable -> std::optional<Game> {
    if (left.empty()) return std::nullopt;
    std::swap(left[randomBelow(random, static_cast<int>(left.size()))], left.back());
    const std::int64_t id = left.back();
    left.pop_back();
    return gameOf(id);
  };
}

}  // namespace

GameSupply sparringGames(const EngineOptions& options, std::uint64_t seed) {
  return [partner = std::make_shared<SparringPartner>(kTournamentLevel, options, seed)] {
    Card card;
    while (!isGameOver(card.board.position)) {
      card.advance(partner->chooseMove(card.board.position, kRatedTime));
    }
    return card.game();
  };
}

GameSupply savedGames(Database& database, std::uint64_t seed) {
  return drawnFrom(savedGameIds(database), seed,
                   [&database](std::int64_t id) { return loadSavedGame(database, id).game; });
}

GameSupply archivedGames(Database& database, const GameFilter& filter, std::uint64_t seed) {
  return drawnFrom(findGames(database, std::nullopt, filter), seed,
                   [&database](GameId id) { return GameLoader(database).load(id); });
}

}  // namespace kaeshi::impl
