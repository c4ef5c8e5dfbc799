#include "practice/mistakes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "practice/retry.hpp"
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
    if (!worthRetrying(move, RetryPurpose::KeepInDeck)) continue;
    Card& card = cards.emplace_back(Card::at(saved.game, node.parent));
    card.source = saved.title.empty() ? playersText(saved.game.info) : saved.title;
    card.mistake = move;
  }
  return cards;
}

const std::string& nameOfSide(const GameInfo& info, Color side) {
  return side == Color::Black ? info.black.name : info.white.name;
}

std::optional<Color> sideWithOwnName(const GameInfo& info, const std::set<std::string>& ownNames) {
  const bool black = ownNames.contains(info.black.name);
  if (black == ownNames.contains(info.white.name)) return std::nullopt;
  return black ? Color::Black : Color::White;
}

void assignSides(Database& database, std::vector<ReviewedGame>& games) {
  std::map<std::int64_t, std::optional<Color>> chosen;
  for (Statement rows = database.query("SELECT game, side FROM practice_sides"); rows.next();) {
    std::optional<Color>& side = chosen[rows.integer(0)];
    if (!rows.isNull(1)) side = rows.integer(1) == 0 ? Color::Black : Color::White;
  }
  std::set<std::string> ownNames;
  for (ReviewedGame& game : games) {
    if (chosen.contains(game.id)) game.side = chosen.at(game.id);
    if (game.side) ownNames.insert(nameOfSide(game.info, *game.side));
  }
  ownNames.erase("");
  for (ReviewedGame& game : games) {
    if (chosen.contains(game.id)) continue;
    game.side = game.info.seat ? game.info.seat : sideWithOwnName(game.info, ownNames);
  }
}

}  // namespace

int ReviewedGame::mistakesOf(Color color) const {
  const auto isTheirs = [color](const Card& card) { return card.board.toMove == color; };
  return static_cast<int>(std::ranges::count_if(mistakes, isTheirs));
}

std::vector<ReviewedGame> reviewedGames(Database& database) {
  const Transaction snapshot(database, Intent::Read);
  std::vector<ReviewedGame> games;
  for (const std::int64_t id : savedGameIds(database)) {
    const SavedGame saved = loadSavedGame(database, id);
    if (!saved.review) continue;
    games.push_back(
        {.id = id, .info = saved.game.info, .mistakes = mistakesIn(saved, *saved.review)});
  }
  assignSides(database, games);
  return games;
}

void chooseSide(Database& database, std::int64_t savedGame, std::optional<Color> side) {
  Transaction transaction(database);
  std::optional<int> number;
  if (side) number = static_cast<int>(*side);
  database.run("REPLACE INTO practice_sides (game, side) VALUES (?, ?)",
               loadSavedGame(database, savedGame).id, number);
  transaction.commit();
}

std::vector<Card> mistakeCards(Database& database) {
  std::vector<Card> cards;
  std::set<Position> seen;
  for (ReviewedGame& game : reviewedGames(database)) {
    for (Card& card : game.mistakes) {
      if (card.board.toMove == game.side && seen.insert(practiceKey(card.board.position)).second) {
        cards.push_back(std::move(card));
      }
    }
  }
  const auto lossOf = [](const Card& card) { return card.mistake ? card.mistake->loss() : 0; };
  std::ranges::stable_sort(cards, std::greater{}, lossOf);
  return cards;
}

}  // namespace kaeshi::impl
