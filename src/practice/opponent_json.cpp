#include "practice/opponent_json.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "archive/archive_json.hpp"
#include "book/opening_names.hpp"
#include "practice/stored_lines.hpp"
#include "study/result_json.hpp"

namespace kaeshi::impl {
namespace {

nlohmann::ordered_json opponentLineJson(const OpponentLine& line) {
  nlohmann::ordered_json json = toJson(line.tally);
  json["moves"] = moveNamesJson(line.moves);
  json["share"] = roundTo(line.share, 3);
  json["last_played"] = line.lastPlayed;
  const Game game = Game::fromMoves(line.moves);
  if (const OpeningName* name = openingOf(game, game.last())) json["name"] = toJson(*name);
  return json;
}

nlohmann::ordered_json meetingJson(const Meeting& meeting) {
  constexpr std::array kKinds{"unprepared", "line_ends", "new_to_them"};
  nlohmann::ordered_json json = opponentLineJson(meeting.line);
  json.update({{"kind", kKinds.at(static_cast<std::size_t>(meeting.kind))},
               {"line_id", meeting.lineId},
               {"line_name", meeting.lineName}});
  return json;
}

template <typename Item, typename Encode>
nlohmann::ordered_json shownJson(const std::vector<Item>& items, Encode encode) {
  nlohmann::ordered_json list = nlohmann::ordered_json::array();
  for (const Item& item : std::span(items).first(std::min(items.size(), kShownOpponentLines))) {
    list.push_back(encode(item));
  }
  return list;
}

}  // namespace

nlohmann::ordered_json opponentJson(Database& database, std::span<const OpponentGame> games,
                                    Color side) {
  Tally tally;
  std::set<std::string> dates;
  for (const OpponentGame& game : games) {
    tally.add(game.finish, side);
    if (!game.date.empty()) dates.insert(game.date);
  }
  nlohmann::ordered_json json = toJson(tally);
  json["first_played"] = dates.empty() ? "" : *dates.begin();
  json["last_played"] = dates.empty() ? "" : *dates.rbegin();
  json["lines"] = shownJson(opponentLines(games, side), opponentLineJson);
  json["meetings"] = shownJson(repertoireMeetings(games, side, loadLines(database)), meetingJson);
  return json;
}

nlohmann::ordered_json toJson(const Departure& departure) {
  nlohmann::ordered_json json = opponentLineJson(departure.line);
  json.update({{"chances", departure.chances},
               {"book_move", moveName(departure.bookMove)},
               {"reply", moveName(departure.reply)},
               {"cost", roundToTenth(departure.cost)},
               {"from_book", departure.fromBook}});
  return json;
}

}  // namespace kaeshi::impl
