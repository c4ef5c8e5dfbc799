#include "practice/repertoire.hpp"

#include <algorithm>

namespace kaeshi::impl {
namespace {

// False for a forced move, and for the first move of a game, whose four choices are one.
bool offersChoice(Position position) {
  std::set<Position> results;
  for (const Square move : SquaresOf(legalMoves(position))) {
    results.insert(practiceKey(play(position, move)));
  }
  return results.size() > 1;
}

}  // namespace

bool RepertoireLine::extends(const RepertoireLine& shorter) const {
  if (side != shorter.side || game.size() <= shorter.game.size()) return false;
  // Without variations, a node's id is its place in the line. Lines differ soonest at the end.
  for (NodeId at = shorter.game.size() - 1; at >= kRoot; --at) {
    const Board& own = game.node(at).board;
    const Board& theirs = shorter.game.node(at).board;
    if (own.toMove != theirs.toMove || practiceKey(own.position) != practiceKey(theirs.position)) {
      return false;
    }
  }
  return true;
}

std::vector<RepertoireLine> linesOf(const Game& game, Color side, const std::string& name) {
  std::vector<RepertoireLine> lines;
  for (NodeId id = kRoot; id < game.size(); ++id) {
    if (game.node(id).firstChild != kNoNode) continue;
    lines.push_back(
        {.side = side, .name = name, .game = Game::fromMoves(game.movesTo(id), game.start())});
  }
  return lines;
}

Repertoire::Repertoire(std::span<const RepertoireLine> lines) {
  for (const RepertoireLine& line : lines) add(line);
}

bool Repertoire::add(const RepertoireLine& line) {
  const std::vector<Square> moves = line.game.movesTo(line.game.last());
  bool grew = false;
  for (NodeId id = kRoot; id < std::ssize(moves); ++id) {
    const Board& board = line.game.node(id).board;
    if (board.toMove != line.side || !offersChoice(board.position)) continue;
    grew |= reached_.insert(practiceKey(play(board.position, moves[id]))).second;
    if (!asked_.insert(practiceKey(board.position)).second) continue;
    grew = true;
    Card& card = cards_.emplace_back(Card::at(line.game, id));
    card.source = line.name;
    card.line.assign(moves.begin() + id, moves.end());
  }
  return grew;
}

std::vector<Card> Repertoire::cards() const {
  std::vector<Card> cards = cards_;
  for (Card& card : cards) {
    const Position position = card.board.position;
    for (const Square move : SquaresOf(legalMoves(position))) {
      if (reached_.contains(practiceKey(play(position, move)))) card.answers |= bit(move);
    }
  }
  std::erase_if(cards,
                [](const Card& card) { return card.answers == legalMoves(card.board.position); });
  return cards;
}

}  // namespace kaeshi::impl
