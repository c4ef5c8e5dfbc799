#include <array>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "game/replay.hpp"
#include "practice/endgame_puzzle.hpp"
#include "practice/progress.hpp"
#include "practice/status_json.hpp"
#include "practice/stored_lines.hpp"
#include "server/encoding.hpp"
#include "server/routes.hpp"
#include "study/review_json.hpp"

namespace kaeshi::impl {
namespace {

int countField(const Call& call, const char* key) {
  return call.integer(key, 0, std::numeric_limits<int>::max());
}

Json cardJson(const Card& card) {
  const Game game = card.game();
  Json json = {{"game", gameJson(game)},
               {"tries", card.schedule.tries},
               {"source", card.source},
               {"answers", squaresJson(card.answers)},
               {"line", movesJson(card.line)}};
  if (card.mistake) {
    json["mistake"] = toJson(Review{.moves = {*card.mistake}, .graph = {}})["moves"][0];
    json["mistake"]["ply"] = game.moveNumber(game.last()) + 1;
  }
  return json;
}

Json answerPracticeStatus(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  return practiceStatusJson(database, presentMoment());
}

Json answerPracticeDue(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  Json cards = Json::array();
  for (const Card& card : dueCards(database, parseDeck(call.text("deck")), presentMoment())) {
    cards.push_back(cardJson(card));
  }
  return {{"cards", cards}};
}

Json answerPracticeRecord(const Call& call) {
  const Deck deck = parseDeck(call.text("deck"));
  const std::string& result = call.text("result");
  if (result != "solved" && result != "missed") throw Error("'result' must be solved or missed");
  const Game game = call.game();
  Card card = Card::at(game, game.last());
  card.schedule.tries = countField(call, "tries");
  Database database = call.services.openArchive(Intent::Write);
  recordResult(database, deck, card, result == "solved", presentMoment());
  return Json::object();
}

Json answerPracticePuzzle(const Call& call) {
  const int empties = call.integer("empties", kMinPuzzleEmpties, kMaxPuzzleEmpties);
  Random random(call.services.newSeed());
  return cardJson(makeEndgamePuzzle(*call.services.borrowEngine(), random, empties, call.stop));
}

Json answerPracticeDefend(const Call& call) {
  const std::optional<Square> move = parseSquare(call.text("move"));
  if (!move) throw Error("'move' must be a square");
  const Defence defence = defend(*call.services.borrowEngine(), call.board(), *move, call.stop);
  return {{"score", defence.score}, {"replies", movesJson(defence.replies)}};
}

Json answerPracticeLines(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  Json lines = Json::array();
  for (const RepertoireLine& line : loadLines(database)) lines.push_back(repertoireLineJson(line));
  return {{"lines", lines}};
}

Json answerPracticeAdd(const Call& call) {
  const std::optional<Color> side = parseColorName(call.text("side"));
  if (!side) throw Error("'side' must be black or white");
  std::vector<RepertoireLine> lines = linesOf(call.game(), *side, call.text("name"));
  Database database = call.services.openArchive(Intent::Write);
  return {{"added", addLines(database, std::move(lines))}};
}

Json answerPracticeRemove(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  removeLine(database, countField(call, "line"));
  return Json::object();
}

Json answerPracticeGames(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  Json games = Json::array();
  for (const ReviewedGame& game : reviewedGames(database)) games.push_back(reviewedGameJson(game));
  return {{"games", games}};
}

Json answerPracticeSide(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  chooseSide(database, countField(call, "saved"), parseColorName(call.text("side")));
  return Json::object();
}

}  // namespace

std::span<const Route> practiceRoutes() {
  static constexpr std::array kRoutes{
      Route{"practice_status", LaneName::Archive, answerPracticeStatus},
      Route{"practice_due", LaneName::Archive, answerPracticeDue},
      Route{"practice_record", LaneName::Archive, answerPracticeRecord},
      Route{"practice_puzzle", LaneName::Position, answerPracticePuzzle},
      Route{"practice_defend", LaneName::Position, answerPracticeDefend},
      Route{"practice_lines", LaneName::Archive, answerPracticeLines},
      Route{"practice_add", LaneName::Archive, answerPracticeAdd},
      Route{"practice_remove", LaneName::Archive, answerPracticeRemove},
      Route{"practice_games", LaneName::Archive, answerPracticeGames},
      Route{"practice_side", LaneName::Archive, answerPracticeSide}};
  return kRoutes;
}

}  // namespace kaeshi::impl
