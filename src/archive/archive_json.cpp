#include "archive/archive_json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

nlohmann::ordered_json thousandthsOrNull(std::optional<double> value) {
  if (!value) return nullptr;
  return std::round(*value * 1000) / 1000;
}

}  // namespace

nlohmann::ordered_json toJson(const OpeningName& name) {
  return {{"en", name.english}, {"ja", name.japanese}};
}

nlohmann::ordered_json toJson(const Tally& tally) {
  return {{"games", tally.games},
          {"wins", tally.wins},
          {"draws", tally.draws},
          {"losses", tally.losses},
          {"points", thousandthsOrNull(tally.points())},
          {"lead", thousandthsOrNull(tally.meanLead())}};
}

nlohmann::ordered_json toJson(const PositionStatistics& statistics) {
  nlohmann::ordered_json json = toJson(statistics.tally);
  json["moves"] = nlohmann::ordered_json::array();
  for (const PlayedMove& played : statistics.moves) {
    nlohmann::ordered_json move = {{"move", moveName(played.move)}};
    move.update(toJson(played.tally));
    if (played.bookScore) move["book"] = *played.bookScore;
    if (played.bookError) move["book_error"] = *played.bookError;
    json["moves"].push_back(std::move(move));
  }
  json["dealt"] = statistics.dealt;
  json["dealt_guessed"] = statistics.dealtGuessed;
  if (statistics.bookLines) json["book_lines"] = *statistics.bookLines;
  return json;
}

nlohmann::ordered_json gameSummaryJson(std::int64_t number, const Game& game) {
  const std::optional<GameResult> result = game.result();
  nlohmann::ordered_json json = {
      {"number", number},
      {"black", game.info.black.name},
      {"white", game.info.white.name},
      {"event", game.info.event},
      {"date", game.info.date},
      {"moves", game.moveNumber(game.last())},
      {"lead", thousandthsOrNull(result ? result->blackLead() : std::nullopt)}};
  if (result && result->winner && !result->blackLead()) json["winner"] = colorName(*result->winner);
  return json;
}

nlohmann::ordered_json savedSummaryJson(const SavedGame& saved) {
  nlohmann::ordered_json json = gameSummaryJson(saved.id, saved.game);
  json["title"] = saved.title;
  json["saved_at"] = saved.savedAt;
  json["reviewed"] = saved.review.has_value();
  return json;
}

nlohmann::ordered_json importJson(Database& database, ImportId id) {
  const Import import = loadImport(database, id);
  return {{"number", id},
          {"name", import.name},
          {"files", import.files},
          {"imported_at", import.importedAt.value_or(0)},
          {"games", gamesOfImport(database, id)}};
}

}  // namespace kaeshi::impl
