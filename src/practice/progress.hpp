#pragma once

// What is due in each deck, and the results that decide it.

#include <map>
#include <set>

#include "archive/database.hpp"
#include "practice/card.hpp"

namespace kaeshi::impl {

constexpr int kRoundSize = 20;

struct DeckStatus {
  int positions = 0;
  int due = 0;
  int learned = 0;
  // The earliest of those that are not due yet.
  std::optional<Moment> nextDue{};
};

// The puzzles of one size.
struct EndgameTally {
  int empties = 0;
  int tried = 0;
  int solvedAtOnce = 0;

  bool operator==(const EndgameTally&) const = default;
};

// The decks of endgames and of themed puzzles hold those that were missed at the first try.
DeckStatus deckStatus(Database& database, Deck deck, Moment now);
// For a caller that has the deck's cards already.
DeckStatus deckStatus(Database& database, Deck deck, std::vector<Card> cards, Moment now);
// Positions that were asked before come ahead of new ones.
std::vector<Card> dueCards(Database& database, Deck deck, Moment now, int most = kRoundSize);
// The whole deck, by practiceKey.
std::map<Position, Card> cardsByKey(Database& database, Deck deck);
// The practiceKey of each position that has a result, whether the deck holds it or not.
std::set<Position> triedPositions(Database& database, Deck deck);
// Within a transaction: drops the progress on positions that no line or saved game has.
void forgetUnusedProgress(Database& database, Deck deck);
std::vector<EndgameTally> endgameTallies(Database& database);

// It counts only if the card's tries are still the stored ones, so a result that is sent twice,
// or from two windows, counts once. Returns the schedule that is stored afterwards.
Schedule recordResult(Database& database, Deck deck, const Card& card, bool solved, Moment now);

}  // namespace kaeshi::impl
