#include <array>
#include <nlohmann/json.hpp>

#include "archive/archive_json.hpp"
#include "base/error.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "game/transform.hpp"
#include "server/base64.hpp"
#include "server/encoding.hpp"
#include "server/routes.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kMaxListedRecords = 20000;
constexpr std::size_t kMaxListedErrors = 5;

GameReader readerOf(const Call& call) {
  return GameReader::fromBytes(call.has("text") ? call.text("text")
                                                : fromBase64(call.text("base64")));
}

Json answerList(const Call& call) {
  GameReader reader = readerOf(call);
  Json games = Json::array();
  std::vector<std::string> errors;
  Json first;
  std::optional<Record> record = reader.next();
  for (int n = 0; record && n < kMaxListedRecords && !call.stop.stop_requested(); ++n) {
    if (record->ok()) {
      if (games.empty()) first = gameJson(record->game);
      games.emplace_back(gameSummaryJson(record->number, record->game));
    } else {
      errors.push_back(record->message().english());
    }
    record = reader.next();
  }
  if (games.empty() && !errors.empty()) throw Error(errors.front());
  const std::size_t rejected = errors.size();
  errors.resize(std::min(rejected, kMaxListedErrors));
  return {{"games", std::move(games)},
          {"first", std::move(first)},
          {"errors", errors},
          {"rejected", rejected},
          {"truncated", record.has_value()}};
}

Json answerRead(const Call& call) {
  const int number = call.integer("number", 1, kMaxListedRecords);
  GameReader reader = readerOf(call);
  while (const std::optional<Record> record = reader.next()) {
    if (record->number != number) continue;
    if (!record->ok()) throw Error(record->message());
    return {{"game", gameJson(record->game)}};
  }
  throw Error("there is no game " + std::to_string(number));
}

Json answerWrite(const Call& call) {
  const GameFormat format = call.format();
  const Game game = call.game();
  std::vector<std::string> warnings;
  for (const Message& warning : writeWarnings(game, format)) warnings.push_back(warning.english());
  return {{"base64", toBase64(writeGame(game, format))},
          {"extension", fileExtension(format)},
          {"warnings", warnings}};
}

Json answerTransform(const Call& call) {
  const Symmetry symmetry = call.integer("symmetry", 0, kSymmetries - 1);
  const Game image = transformed(call.game(), symmetry);
  Json moves;
  for (Square move = 0; move <= kPass; ++move) {
    moves[moveName(move)] = moveName(transformSquare(move, symmetry));
  }
  return {{"game", gameJson(image)}, {"moves", moves}};
}

}  // namespace

std::span<const Route> gameRoutes() {
  static constexpr std::array kRoutes{Route{"list", LaneName::Quick, answerList},
                                      Route{"read", LaneName::Quick, answerRead},
                                      Route{"write", LaneName::Quick, answerWrite},
                                      Route{"transform", LaneName::Quick, answerTransform}};
  return kRoutes;
}

}  // namespace kaeshi::impl
