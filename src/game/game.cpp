#include "game/game.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "game/replay.hpp"

namespace kaeshi::impl {

GameResult GameResult::fromBlackLead(double lead, Ending ending) {
  GameResult result{.winner = {}, .margin = std::abs(lead), .ending = ending};
  if (lead != 0) result.winner = lead > 0 ? Color::Black : Color::White;
  return result;
}

std::optional<double> GameResult::blackLead() const {
  if (!winner) return 0;
  if (!margin) return std::nullopt;
  return winner == Color::Black ? *margin : -*margin;
}

Game::Game(const Board& start) : nodes_(1) { nodes_[kRoot].board = start; }

Game Game::fromMoves(std::span<const Square> moves, const Board& start) {
  constexpr std::size_t kRootAndUsualPasses = 4;
  Game game(start);
  game.nodes_.reserve(moves.size() + kRootAndUsualPasses);
  NodeId at = kRoot;
  for (const Square move : moves) at = game.play(at, move);
  return game;
}

std::vector<NodeId> Game::siblingsFrom(NodeId first) const {
  std::vector<NodeId> ids;
  for (NodeId next = first; next != kNoNode; next = node(next).nextSibling) {
    ids.push_back(next);
  }
  return ids;
}

NodeId Game::child(NodeId parent, Square move, const Board& board) {
  NodeId* link = &nodes_[parent].firstChild;
  while (*link != kNoNode) {
    if (node(*link).move == move) return *link;
    link = &nodes_[*link].nextSibling;
  }
  *link = size();
  GameNode& added = nodes_.emplace_back();
  added.move = move;
  added.board = board;
  added.parent = parent;
  return size() - 1;
}

NodeId Game::play(NodeId from, Square move, std::optional<Color> side) {
  const Board before = node(from).board;
  const ReplayStep step = replayMove(before, move, side, moveNumber(from) + 1);
  const NodeId end = continuation_ == kNoNode ? kNoNode : node(continuation_).parent;
  const bool movesTheEnd =
      end != kNoNode && (end == from || (step.passedFirst && node(end).parent == from));
  if (movesTheEnd) rejoinContinuations();
  if (step.passedFirst) from = child(from, kPass, before.played(kPass));
  const NodeId played = child(from, move, step.board);
  if (movesTheEnd) endAt(played);
  return played;
}

void Game::rejoinContinuations() {
  if (continuation_ == kNoNode) return;
  const NodeId first = std::exchange(continuation_, kNoNode);
  nodes_[node(first).parent].firstChild = first;
}

void Game::endAt(NodeId id) {
  promote(id);
  continuation_ = std::exchange(nodes_[id].firstChild, kNoNode);
}

void Game::promote(NodeId id) {
  rejoinContinuations();
  for (; id != kRoot; id = node(id).parent) {
    NodeId& first = nodes_[node(id).parent].firstChild;
    NodeId* link = &first;
    while (*link != id) link = &nodes_[*link].nextSibling;
    *link = node(id).nextSibling;
    nodes_[id].nextSibling = first;
    first = id;
  }
}

std::vector<NodeId> Game::lineTo(NodeId id) const {
  std::vector<NodeId> line;
  line.reserve(kSquares);
  for (; id != kRoot; id = node(id).parent) line.push_back(id);
  std::reverse(line.begin(), line.end());
  return line;
}

std::vector<Square> Game::movesTo(NodeId id) const {
  std::vector<Square> moves = lineTo(id);
  for (Square& move : moves) move = node(move).move;
  return moves;
}

NodeId Game::last() const {
  NodeId id = kRoot;
  while (node(id).firstChild != kNoNode) id = node(id).firstChild;
  return id;
}

int Game::moveNumber(NodeId id) const {
  return count(start().position.empties() & ~node(id).board.position.empties());
}

bool Game::hasVariations() const {
  return continuation_ != kNoNode ||
         std::any_of(nodes_.begin(), nodes_.end(),
                     [](const GameNode& each) { return each.nextSibling != kNoNode; });
}

std::optional<GameResult> Game::result() const {
  const Board& board = lastBoard();
  const bool forfeited = info.result && info.result->ending != Ending::Normal;
  if (forfeited || !isGameOver(board.position)) return info.result;
  const int lead = board.position.finalScore() * (board.toMove == Color::Black ? 1 : -1);
  return GameResult::fromBlackLead(lead - info.komi.value_or(0));
}

}  // namespace kaeshi::impl
