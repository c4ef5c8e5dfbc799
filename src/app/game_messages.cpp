#include <array>
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/codes.hpp"
#include "app/encoding.hpp"
#include "app/routes.hpp"
#include "archive/archive_json.hpp"
#include "archive/search_form.hpp"
#include "base/error.hpp"
#include "formats/json.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "game/transform.hpp"
#include "study/annotate.hpp"
#include "study/result_json.hpp"
#include "study/stored_review.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kMaxListedRecords = 20000;
constexpr std::size_t kMaxListedErrors = 5;

// The game, and the moves to the position that its link points at.
Json openedJson(const Record& record) {
  Json opened = {{"game", gameToJson(record.game)}};
  if (record.shown) opened["path"] = moveNamesJson(record.game.movesTo(*record.shown));
  return opened;
}

Json listedJson(const Record& record) {
  Json summary = gameSummaryJson(record.number, record.game);
  // A list of openings has nothing else to tell its lines apart by.
  if (record.game.info.event.empty()) summary["event"] = record.name;
  std::string about;
  for (const char* key : {"black", "white", "event", "date"}) {
    about += summary[key].get<std::string>() + ' ';
  }
  summary["search_form"] = searchForm(about);
  return summary;
}

Json answerList(const Call& call) {
  GameReader reader = call.reader();
  Json games = Json::array();
  Json errors = Json::array();
  Json warnings = Json::array();
  std::optional<Message> firstFault;
  std::size_t rejected = 0;
  Json first;
  std::optional<Record> record = reader.next();
  for (int n = 0; record && n < kMaxListedRecords && !call.stop.stop_requested(); ++n) {
    for (const Message& warning : record->warnings) {
      if (warnings.size() < kMaxListedErrors) warnings.push_back(messageJson(warning));
    }
    if (record->ok()) {
      if (games.empty()) first = openedJson(*record);
      games.push_back(listedJson(*record));
    } else {
      if (!firstFault) firstFault = record->message();
      if (++rejected <= kMaxListedErrors) errors.push_back(messageJson(record->message()));
    }
    record = reader.next();
  }
  if (games.empty() && firstFault) throw Error(*firstFault);
  return {{"games", std::move(games)}, {"first", std::move(first)},
          {"errors", errors},          {"warnings", warnings},
          {"rejected", rejected},      {"truncated", record.has_value()}};
}

Json answerSearchWords(const Call& call) { return {{"words", searchWords(call.text("text"))}}; }

Json answerRead(const Call& call) {
  const int number = call.integer("number", 1, kMaxListedRecords);
  GameReader reader = call.reader();
  while (const std::optional<Record> record = reader.next()) {
    if (record->number != number) continue;
    if (!record->ok()) throw Error(record->message());
    return openedJson(*record);
  }
  throw Error(codes::kNoSuchListedGame, number);
}

// The page words them, in the user's language, one to a line.
std::vector<std::string> remarksOf(const Call& call, const Review& review) {
  std::istringstream lines(call.text("remarks"));
  std::vector<std::string> remarks(review.moves.size() + 1);
  for (std::string& remark : remarks) std::getline(lines, remark);
  return remarks;
}

Json answerWrite(const Call& call) {
  const GameFormat format = call.format();
  Game game = call.game();
  if (call.has("review")) {
    const Review review = reviewFromJson(game, call.object("review"));
    game = annotated(std::move(game), review, remarksOf(call, review));
  }
  call.download = writeGame(game, format);
  return {{"extension", fileExtension(format)},
          {"warnings", messagesJson(writeWarnings(game, format))}};
}

Json answerTransform(const Call& call) {
  const Symmetry symmetry = call.integer("symmetry", 0, kSymmetries - 1);
  const Game image = transformed(call.game(), symmetry);
  Json moves;
  for (Square move = 0; move <= kPass; ++move) {
    moves[moveName(move)] = moveName(transformSquare(move, symmetry));
  }
  return {{"game", gameToJson(image)}, {"moves", moves}};
}

}  // namespace

std::span<const Route> gameRoutes() {
  static constexpr std::array kRoutes{Route{"list", LaneName::Quick, answerList},
                                      Route{"search_words", LaneName::Quick, answerSearchWords},
                                      Route{"read", LaneName::Quick, answerRead},
                                      Route{"write", LaneName::Quick, answerWrite},
                                      Route{"transform", LaneName::Quick, answerTransform}};
  return kRoutes;
}

}  // namespace kaeshi::impl
