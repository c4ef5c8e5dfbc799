#include "practice/progress.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "formats/writer.hpp"
#include "practice/codes.hpp"
#include "practice/mistakes.hpp"
#include "practice/stored_lines.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kScheduleQuery =
    "SELECT tries, streak, due FROM practice_schedules "
    "WHERE deck = ? AND player = ? AND opponent = ?";

Schedule findSchedule(Statement& query, Deck deck, const Card& card) {
  const Position key = practiceKey(card.board.position);
  if (!query.with(static_cast<int>(deck), key.player, key.opponent).next()) return {};
  const Schedule schedule{static_cast<int>(query.integer(0)), static_cast<int>(query.integer(1)),
                          Moment(std::chrono::seconds(query.integer(2)))};
  query.reset();
  return schedule;
}

std::vector<Card> missedEndgames(Database& database) {
  std::vector<Card> cards;
  Statement rows = database.query("SELECT record FROM practice_endgames WHERE NOT solved");
  while (rows.next()) {
    const Game game = readPracticeRecord(database, rows.text(0));
    cards.push_back(Card::at(game, game.last()));
  }
  return cards;
}

std::vector<Card> missedThemedPuzzles(Database& database) {
  std::vector<Card> cards;
  Statement rows = database.query("SELECT source, record, mistake FROM practice_themed");
  while (rows.next()) {
    const Game game = readPracticeRecord(database, rows.text(1));
    Card& card = cards.emplace_back(Card::at(game, game.last()));
    card.source = rows.text(0);
    try {
      card.mistake = readReviewedMove(card.board, rows.text(2));
    } catch (const Error& error) {
      database.refuseAsDamaged(Message(codes::kBadPracticeRecord, error.message()));
    }
  }
  return cards;
}

std::vector<Card> cardsOfDeck(Database& database, Deck deck) {
  if (deck == Deck::Themed) return missedThemedPuzzles(database);
  if (deck == Deck::Repertoire) return Repertoire(loadLines(database)).cards();
  return deck == Deck::Endgames ? missedEndgames(database) : mistakeCards(reviewedGames(database));
}

std::vector<Card> withSchedules(Database& database, Deck deck, std::vector<Card> cards) {
  const Transaction snapshot(database, Intent::Read);
  Statement query = database.query(kScheduleQuery);
  for (Card& card : cards) card.schedule = findSchedule(query, deck, card);
  return cards;
}

std::vector<Card> scheduledCards(Database& database, Deck deck) {
  return withSchedules(database, deck, cardsOfDeck(database, deck));
}

}  // namespace

DeckStatus deckStatus(Database& database, Deck deck, Moment now) {
  return deckStatus(database, deck, cardsOfDeck(database, deck), now);
}

DeckStatus deckStatus(Database& database, Deck deck, std::vector<Card> cards, Moment now) {
  DeckStatus status;
  for (const Card& card : withSchedules(database, deck, std::move(cards))) {
    const Schedule& schedule = card.schedule;
    ++status.positions;
    if (schedule.streak >= kLearnedStreak) ++status.learned;
    if (schedule.isDue(now)) {
      ++status.due;
    } else {
      status.nextDue = std::min(schedule.due, status.nextDue.value_or(Moment::max()));
    }
  }
  return status;
}

std::vector<Card> dueCards(Database& database, Deck deck, Moment now, int most) {
  std::vector<Card> cards = scheduledCards(database, deck);
  std::erase_if(cards, [now](const Card& card) { return !card.schedule.isDue(now); });
  std::stable_partition(cards.begin(), cards.end(),
                        [](const Card& card) { return card.schedule.tries > 0; });
  if (std::ssize(cards) > most) cards.resize(most);
  return cards;
}

std::map<Position, Card> cardsByKey(Database& database, Deck deck) {
  std::map<Position, Card> cards;
  for (Card& card : scheduledCards(database, deck)) {
    const Position key = practiceKey(card.board.position);
    cards.emplace(key, std::move(card));
  }
  return cards;
}

std::set<Position> triedPositions(Database& database, Deck deck) {
  std::set<Position> keys;
  Statement rows = database.query("SELECT player, opponent FROM practice_schedules WHERE deck = ?",
                                  static_cast<int>(deck));
  while (rows.next()) {
    keys.insert({static_cast<Bitboard>(rows.integer(0)), static_cast<Bitboard>(rows.integer(1))});
  }
  return keys;
}

void forgetUnusedProgress(Database& database, Deck deck) {
  std::set<Position> used;
  const auto use = [&used](const std::vector<Card>& cards) {
    for (const Card& card : cards) used.insert(practiceKey(card.board.position));
  };
  if (deck != Deck::Mistakes) {
    use(cardsOfDeck(database, deck));
  } else {
    // Of both sides, since the user may yet choose the other.
    for (const ReviewedGame& game : reviewedGames(database)) use(game.mistakes);
  }
  for (const Position key : triedPositions(database, deck)) {
    if (used.contains(key)) continue;
    database.run("DELETE FROM practice_schedules WHERE deck = ? AND player = ? AND opponent = ?",
                 static_cast<int>(deck), key.player, key.opponent);
  }
}

std::vector<EndgameTally> endgameTallies(Database& database) {
  std::vector<EndgameTally> tallies;
  Statement rows = database.query(
      "SELECT empties, count(*), sum(solved) FROM practice_endgames "
      "GROUP BY empties ORDER BY empties");
  const auto column = [&rows](int index) { return static_cast<int>(rows.integer(index)); };
  while (rows.next()) tallies.push_back({column(0), column(1), column(2)});
  return tallies;
}

Schedule recordResult(Database& database, Deck deck, const Card& card, bool solved, Moment now) {
  Transaction transaction(database);
  Statement query = database.query(kScheduleQuery);
  const Schedule before = findSchedule(query, deck, card);
  if (before.tries != card.schedule.tries) return before;
  const Position key = practiceKey(card.board.position);
  const Schedule after = before.after(solved, now);
  database.run(
      "REPLACE INTO practice_schedules (deck, player, opponent, tries, streak, due) "
      "VALUES (?, ?, ?, ?, ?, ?)",
      static_cast<int>(deck), key.player, key.opponent, after.tries, after.streak,
      after.due.time_since_epoch().count());
  if (deck == Deck::Endgames && before.tries == 0) {
    database.run("INSERT INTO practice_endgames (empties, solved, record) VALUES (?, ?, ?)",
                 key.emptyCount(), solved, writeGame(card.game(), GameFormat::Json));
  }
  if (deck == Deck::Themed && before.tries == 0 && !solved && card.mistake) {
    database.run("INSERT INTO practice_themed (source, record, mistake) VALUES (?, ?, ?)",
                 card.source, writeGame(card.game(), GameFormat::Json), storedMove(*card.mistake));
  }
  transaction.commit();
  return after;
}

}  // namespace kaeshi::impl
