#include "practice/status_json.hpp"

#include <nlohmann/json.hpp>

#include "game/replay.hpp"
#include "practice/progress.hpp"

namespace kaeshi::impl {

using nlohmann::json;

json practiceStatusJson(Database& database, Moment now) {
  json decks;
  for (const Deck deck : kDecks) {
    const auto [positions, due, learned, nextDue] = deckStatus(database, deck, now);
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
  return {{"decks", decks}, {"endgames", endgames}};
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
          {"black", game.info.black.name},
          {"white", game.info.white.name},
          {"date", game.info.date},
          {"side", game.side ? json(colorName(*game.side)) : json()},
          {"mistakes",
           {{"black", game.mistakesOf(Color::Black)}, {"white", game.mistakesOf(Color::White)}}}};
}

}  // namespace kaeshi::impl
