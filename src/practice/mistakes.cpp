#include "practice/mistakes.hpp"

#include <algorithm>
#include <set>

#include "archive/review_queue.hpp"
#include "practice/own_names.hpp"
#include "study/lessons.hpp"
#include "study/wording.hpp"

namespace kaeshi::impl {
namespace {

std::vector<Card> mistakesIn(const SavedGame& saved, const Review& review) {
  std::vector<Card> cards;
  auto reviewed = review.moves.begin();
  for (const NodeId id : saved.game.mainLine()) {
    const GameNode& node = saved.game.node(id);
    if (node.move == kPass || reviewed == review.moves.end()) continue;
    const ReviewedMove& move = *reviewed++;
    if (!worthRetrying(move)) continue;
    Card& card = cards.emplace_back(Card::at(saved.game, node.parent));
    card.source = saved.title.empty() ? playersText(saved.game.info) : saved.title;
    card.mistake = move;
  }
  return cards;
}

const std::string& nameOfSide(const GameInfo& info, Color side) {
  return side == Color::Black ? info.black.name : info.white.name;
}

std::optional<Color> sideWithOwnName(const GameInfo& info, const std::vector<std::string>& own) {
  const bool black = isOwnName(own, info.black.name);
  if (black == isOwnName(own, info.white.name)) return std::nullopt;
  return black ? Color::Black : Color::White;
}

ReviewedGame reviewedGame(Database& database, const SavedGame& saved, const Review& review,
                          const std::vector<std::string>& own) {
  ReviewedGame game{.id = saved.id,
                    .title = saved.title,
                    .savedAt = saved.savedAt,
                    .info = saved.game.info,
                    .mistakes = mistakesIn(saved, review)};
  game.side = ownSide(database, saved, own);
  game.chosen = database.integer("SELECT 1 FROM practice_sides WHERE game = ?", saved.id) != 0;
  game.found = wasFoundBySearch(database, saved.id);
  return game;
}

}  // namespace

std::optional<Color> ownSide(Database& database, const SavedGame& saved,
                             const std::vector<std::string>& own) {
  const GameInfo& info = saved.game.info;
  Statement choice = database.query("SELECT side FROM practice_sides WHERE game = ?", saved.id);
  if (!choice.next()) return info.seat ? info.seat : sideWithOwnName(info, own);
  if (choice.isNull(0)) return std::nullopt;
  return choice.integer(0) == 0 ? Color::Black : Color::White;
}

int ReviewedGame::mistakesOf(Color color) const {
  const auto isTheirs = [color](const Card& card) { return card.board.toMove == color; };
  return static_cast<int>(std::ranges::count_if(mistakes, isTheirs));
}

std::vector<ReviewedGame> reviewedGames(Database& database) {
  const Transaction snapshot(database, Intent::Read);
  std::vector<ReviewedGame> games;
  const std::vector<std::string> own = ownNames(database);
  for (const std::int64_t id : reviewedGameIds(database)) {
    const SavedGame saved = loadSavedGame(database, id);
    if (saved.review) games.push_back(reviewedGame(database, saved, *saved.review, own));
  }
  return games;
}

bool waitsForSide(Database& database, const SavedGame& saved) {
  return saved.review &&
         reviewedGame(database, saved, *saved.review, ownNames(database)).waitsForSide();
}

std::int64_t gamesWaitingForSide(const std::vector<ReviewedGame>& games) {
  return std::ranges::count_if(games, &ReviewedGame::waitsForSide);
}

void chooseSide(Database& database, std::int64_t savedGame, std::optional<Color> side) {
  Transaction transaction(database);
  const GameInfo info = loadSavedGame(database, savedGame).game.info;
  std::optional<int> number;
  if (side) number = static_cast<int>(*side);
  setChosenName(database, savedGame, side && !info.seat ? nameOfSide(info, *side) : "");
  database.run("REPLACE INTO practice_sides (game, side) VALUES (?, ?)", savedGame, number);
  transaction.commit();
}

std::vector<Card> mistakeCards(const std::vector<ReviewedGame>& games) {
  std::vector<Card> cards;
  std::set<Position> seen;
  for (const ReviewedGame& game : games) {
    for (const Card& card : game.mistakes) {
      if (card.board.toMove == game.side && seen.insert(practiceKey(card.board.position)).second) {
        cards.push_back(card);
      }
    }
  }
  const auto lossOf = [](const Card& card) { return card.mistake ? card.mistake->loss() : 0; };
  std::ranges::stable_sort(cards, std::greater{}, lossOf);
  return cards;
}

}  // namespace kaeshi::impl
