#include <array>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>

#include "app/archive_fields.hpp"
#include "app/codes.hpp"
#include "app/encoding.hpp"
#include "app/routes.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/json.hpp"
#include "formats/reader.hpp"
#include "game/replay.hpp"
#include "practice/codes.hpp"
#include "practice/endgame_puzzle.hpp"
#include "practice/own_names.hpp"
#include "practice/progress.hpp"
#include "practice/puzzle_games.hpp"
#include "practice/retry.hpp"
#include "practice/status_json.hpp"
#include "practice/stored_lines.hpp"
#include "study/result_json.hpp"
#include "study/stored_review.hpp"

namespace kaeshi::impl {
namespace {

// A round of themed puzzles fills a page of the worksheet. Once it has one, a rare theme ends it
// after so many games, since the user is waiting.
constexpr std::size_t kThemedRoundSize = 6;
constexpr int kThemedRoundGames = 150;

int countField(const Call& call, const char* key) {
  return call.integer(key, 0, std::numeric_limits<int>::max());
}

Position keyOf(std::string_view board) { return practiceKey(readGame(board).lastBoard().position); }

Json cardJson(const Card& card) {
  const Game game = card.game();
  Json json = {{"game", gameToJson(game)},
               {"tries", card.schedule.tries},
               {"source", card.source},
               {"answers", squaresJson(card.answers)},
               {"line", moveNamesJson(card.line)}};
  if (card.mistake) {
    json["mistake"] = reviewedMoveJson(*card.mistake);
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

// The field `boards` is a round's positions, one to a line. Each gets its card as it
// now is, or null if the deck no longer has it.
Json answerPracticeCards(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  const std::map<Position, Card> deck = cardsByKey(database, parseDeck(call.text("deck")));
  Json cards = Json::array();
  for (const std::string_view board : splitAt(call.text("boards"), '\n')) {
    if (cards.size() == kRoundSize) break;
    const auto card = deck.find(keyOf(board));
    cards.push_back(card == deck.end() ? Json() : cardJson(card->second));
  }
  return {{"cards", cards}};
}

Json answerPracticeRecord(const Call& call) {
  const Deck deck = parseDeck(call.text("deck"));
  const std::string& result = call.text("result");
  if (result != "solved" && result != "missed") throw Error(codes::kFieldNotResult, "result");
  const Game game = call.game();
  Card card = Card::at(game, game.last());
  card.schedule.tries = countField(call, "tries");
  if (deck == Deck::Themed) {
    card.source = call.text("source");
    card.mistake = reviewedMoveFromJson(card.board, call.object("mistake"));
  }
  Database database = call.services.openArchive(Intent::Write);
  recordResult(database, deck, card, result == "solved", presentMoment());
  return Json::object();
}

Json answerPracticePuzzle(const Call& call) {
  const int empties = call.integer("empties", kMinPuzzleEmpties, kMaxPuzzleEmpties);
  Random random(call.services.newSeed());
  return cardJson(makeEndgamePuzzle(*call.services.borrowEngine(), random, empties, call.stop));
}

GameSupply puzzleGamesAsked(const Call& call, Database& database) {
  const std::string& from = call.text("from");
  const std::uint64_t seed = call.services.newSeed();
  if (from == "saved") return savedGames(database, seed);
  if (from == "archive") return archivedGames(database, filterOf(call), seed);
  if (from != "sparring") throw Error(codes::kUnknownPuzzleKind, excerpt(from));
  return sparringGames(call.services.engineOptions(), seed);
}

Json answerThemedPuzzles(const Call& call) {
  const PuzzleWish wish = parsePuzzleWish(
      textOrEmpty(call, "theme"), textOrEmpty(call, "difficulty"), textOrEmpty(call, "phase"));
  Database database = call.services.openArchive(Intent::Read);
  std::set<Position> known = triedPositions(database, Deck::Themed);
  const std::string skipped(textOrEmpty(call, "skip"));
  for (const std::string_view board : splitAt(skipped, '\n')) {
    if (!board.empty()) known.insert(keyOf(board));
  }
  const EnginePool::Lease engine = call.services.borrowEngine();
  PuzzleFinder finder(*engine, call.services.engineOptions(), puzzleGamesAsked(call, database),
                      wish, std::move(known));
  Json cards = Json::array({cardJson(finder.first(call.stop))});
  while (cards.size() < kThemedRoundSize) {
    const std::optional<Card> card = finder.next(kThemedRoundGames - finder.gamesSeen(), call.stop);
    if (!card) break;
    cards.push_back(cardJson(*card));
  }
  return {{"cards", cards}};
}

Json answerPracticeDefend(const Call& call) {
  const Square move = call.square("move");
  const Defence defence = defend(*call.services.borrowEngine(), call.board(), move, call.stop);
  return {{"right", defence.beaten()},
          {"score", defence.score},
          {"replies", moveNamesJson(defence.replies)}};
}

Json answerJudgeRetry(const Call& call) {
  const ReviewedMove mistake = reviewedMoveFromJson(call.board(), call.object("mistake"));
  const RetryAnswer answer =
      judgeRetry(*call.services.borrowEngine(), mistake, call.square("move"), call.stop);
  return {{"right", answer.right}, {"tried", reviewedMoveJson(answer.tried)}};
}

Json answerPracticeLines(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  Json lines = Json::array();
  for (const RepertoireLine& line : loadLines(database)) lines.push_back(repertoireLineJson(line));
  return {{"lines", lines}};
}

Json answerPracticeAdd(const Call& call) {
  std::vector<RepertoireLine> lines = linesOf(call.game(), call.color("side"), call.text("name"));
  Database database = call.services.openArchive(Intent::Write);
  return {{"added", addLines(database, std::move(lines))}};
}

Json answerPracticeRemove(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  return {{"bin", removeLine(database, countField(call, "line"))}};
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

Json answerOwnNames(const Call& call) {
  Database database = call.services.openArchive(Intent::Read);
  return {{"names", ownNames(database)}};
}

Json answerChangeOwnNames(const Call& call) {
  Database database = call.services.openArchive(Intent::Write);
  if (call.has("add")) addOwnName(database, call.text("add"));
  if (call.has("remove")) removeOwnName(database, call.text("remove"));
  return Json::object();
}

}  // namespace

std::span<const Route> practiceRoutes() {
  static constexpr std::array kRoutes{
      Route{"practice_status", LaneName::Archive, answerPracticeStatus},
      Route{"practice_due", LaneName::Archive, answerPracticeDue},
      Route{"practice_cards", LaneName::Archive, answerPracticeCards},
      writingRoute("practice_record", answerPracticeRecord),
      Route{"practice_puzzle", LaneName::Position, answerPracticePuzzle},
      archiveSearchRoute("practice_themed", answerThemedPuzzles),
      Route{"practice_defend", LaneName::Position, answerPracticeDefend},
      Route{"judge_retry", LaneName::Position, answerJudgeRetry},
      Route{"practice_lines", LaneName::Archive, answerPracticeLines},
      writingRoute("practice_add", answerPracticeAdd),
      writingRoute("practice_remove", answerPracticeRemove),
      Route{"practice_games", LaneName::Archive, answerPracticeGames},
      writingRoute("practice_side", answerPracticeSide),
      Route{"own_names", LaneName::Archive, answerOwnNames},
      writingRoute("change_own_names", answerChangeOwnNames)};
  return kRoutes;
}

}  // namespace kaeshi::impl
