#include "practice/status_json.hpp"

#include <nlohmann/json.hpp>

#include "archive/archive_json.hpp"
#include "base/error.hpp"
#include "game/replay.hpp"
#include "practice/progress.hpp"
#include "practice/stored_lines.hpp"

namespace kaeshi::impl {

using nlohmann::json;

json practiceStatusJson(Database& database, Moment now) {
  const std::vector<ReviewedGame> games = reviewedGames(database);
  json decks;
  for (const Deck deck : kDecks) {
    const auto [positions, due, learned, nextDue] =
        deck == Deck::Mistakes ? deckStatus(database, deck, mistakeCards(games), now)
                               : deckStatus(database, deck, now);
    decks[std::string(deckName(deck))] = {
        {"positions", positions},
        {"due", due},
        {"learned", learned},
        {"next_due", nextDue ? json(nextDue->time_since_epoch().count()) : json()}};
  }
  json endgames = json::array();
  for (const auto& [empties, tried, solved] : endgameTallies(database)) {
    endgames.push_back({{"empties", empties}, {"tried", tried}, {"solved", solved}});
  }
  return {{"decks", decks}, {"endgames", endgames}, {"waiting", gamesWaitingForSide(games)}};
}

json repertoireLineJson(const RepertoireLine& line) {
  json moves = json::array();
  for (const Square move : line.game.movesTo(line.game.last())) moves.push_back(moveName(move));
  return {{"id", line.id},
          {"side", colorName(line.side)},
          {"name", line.name},
          {"start", toString(line.game.start())},
          {"moves", moves}};
}

json reviewedGameJson(const ReviewedGame& game) {
  return {{"id", game.id},
          {"title", game.title},
          {"saved_at", game.savedAt},
          {"black", game.info.black.name},
          {"white", game.info.white.name},
          {"date", game.info.date},
          {"side", game.side ? json(colorName(*game.side)) : json()},
          {"waiting", game.waitsForSide()},
          {"mistakes",
           {{"black", game.mistakesOf(Color::Black)}, {"white", game.mistakesOf(Color::White)}}}};
}

json binEntryJson(Database& database, const BinEntry& entry) {
  constexpr std::array kKinds{"game", "line", "import"};
  json item;
  try {
    if (entry.kind == BinKind::SavedGame)
      item = savedSummaryJson(loadBinnedGame(database, entry.item));
    if (entry.kind == BinKind::Line)
      item = repertoireLineJson(loadBinnedLine(database, entry.item));
    if (entry.kind == BinKind::Import) item = importJson(database, entry.item);
  } catch (const Error&) {
    item = nullptr;  // Deleting is how one gets rid of a damaged item, so it must not bar the list.
  }
  return {{"number", entry.id},
          {"kind", kKinds.at(static_cast<std::size_t>(entry.kind))},
          {"deleted_at", entry.deletedAt},
          {"replaced", entry.replaced},
          {"item", item}};
}

}  // namespace kaeshi::impl
