#include "practice/card.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "practice/codes.hpp"

namespace kaeshi::impl {

std::string_view deckName(Deck deck) {
  constexpr std::array kNames{"repertoire", "endgames", "mistakes", "themed"};
  return kNames.at(static_cast<std::size_t>(deck));
}

Deck parseDeck(std::string_view name) {
  for (const Deck deck : kDecks) {
    if (deckName(deck) == name) return deck;
  }
  throw Error(codes::kUnknownDeck, excerpt(name));
}

Card Card::at(const Game& game, NodeId id) {
  return {.start = game.start(), .moves = game.movesTo(id), .board = game.node(id).board};
}

void Card::advance(Square move) {
  moves.push_back(move);
  board = board.played(move);
}

}  // namespace kaeshi::impl
