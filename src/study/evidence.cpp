#include "study/evidence.hpp"

#include <algorithm>
#include <tuple>

#include "book/book.hpp"
#include "core/symmetry.hpp"

namespace kaeshi::impl {
namespace {

// A mirror image of the played move is the same move; searching it would only invent a loss.
Bitboard alternativesTo(Position position, Square played) {
  const Position reached = canonical(play(position, played)).position;
  Bitboard moves = 0;
  for (const Square move : SquaresOf(legalMoves(position))) {
    if (canonical(play(position, move)).position != reached) moves |= bit(move);
  }
  return moves;
}

auto thoroughness(const Line& line) { return std::tuple(line.proof, line.depth, line.confidence); }

double scoreOf(const Line& line) {
  return roundToTenth(std::clamp<double>(line.score, -kMaxDiscScore, kMaxDiscScore));
}

double forColor(Color color, Color mover, double score) {
  return color == mover ? score : 0 - score;
}

// The book vouches for its best only if it lists all the moves, or the best of those without a
// link.
std::optional<Line> bestInBook(const Book& book, Position position, Bitboard moves) {
  BookAnswer answer = book.lookUp(position).value_or(BookAnswer{});
  std::erase_if(answer.moves, [&](const BookMove& move) { return !contains(moves, move.move); });
  const bool hasLeaf = !std::ranges::all_of(answer.moves, &BookMove::linked);
  if (moves == 0 || (!hasLeaf && std::ssize(answer.moves) < count(moves))) return std::nullopt;
  const BookMove& best = answer.moves.front();
  Line line{.move = best.move, .score = best.score, .pv = book.line(position, best.move)};
  line.depth = answer.depth + static_cast<int>(line.pv.size()) - 1;
  return line;
}

}  // namespace

Evidence::Evidence(const Game& game) {
  for (const NodeId id : game.mainLine()) {
    const GameNode& node = game.node(id);
    if (node.move == kPass) continue;
    const Board& before = game.node(node.parent).board;
    stations_.push_back({before, node.move, alternativesTo(before.position, node.move)});
  }
  Board last = game.lastBoard();
  if (mustPass(last.position)) last = last.played(kPass);
  stations_.push_back({last, kNoMove, legalMoves(last.position)});
}

Bitboard Evidence::openMoves(int index) const {
  const Station& station = stations_[index];
  return station.rival && station.rival->exact() ? 0 : station.alternatives;
}

std::optional<int> Evidence::lastUnproved() const {
  const std::vector<GraphPoint> graph = review().graph;
  for (int index = size() - 1; index >= 0; --index) {
    if (!graph[index].exact) return index;
  }
  return std::nullopt;
}

void Evidence::record(int index, const Line& line) {
  std::optional<Line>& rival = stations_[index].rival;
  if (rival && thoroughness(line) < thoroughness(*rival)) return;
  rival = line;
  stations_[index].rivalFromBook = false;
}

void Evidence::consult(const Book& book) {
  for (Station& station : stations_) {
    station.rival = bestInBook(book, station.board.position, station.alternatives);
    station.rivalFromBook = station.rival.has_value();
  }
}

Evidence::Worth Evidence::worthOfLast() const {
  const Station& last = stations_.back();
  if (last.rival)
    return {scoreOf(*last.rival), last.rival->exact(), last.rival->pv, last.rivalFromBook};
  return {static_cast<double>(last.board.position.finalScore()), last.alternatives == 0};
}

Evidence::Worth Evidence::withRival(const Station& station, Worth played) {
  if (station.alternatives == 0 || (played.exact && played.score == kMaxDiscScore)) return played;
  const std::optional<Line>& rival = station.rival;
  played.exact = played.exact && rival && rival->exact();
  if (!rival || scoreOf(*rival) <= played.score) return played;
  return {scoreOf(*rival), played.exact, rival->pv, station.rivalFromBook};
}

Review Evidence::review() const {
  Review review;
  Worth worth = worthOfLast();
  const auto plot = [&](const Station& station) {
    review.graph.push_back(
        {forColor(Color::Black, station.board.toMove, worth.score), worth.exact});
  };
  plot(stations_.back());
  for (int index = size() - 2; index >= 0; --index) {
    const Station& station = stations_[index];
    const Color next = stations_[index + 1].board.toMove;
    if (next == station.board.toMove && !worth.line.empty()) {
      worth.line.insert(worth.line.begin(), kPass);
    }
    worth.line.insert(worth.line.begin(), station.played);
    const double score = worth.score = forColor(station.board.toMove, next, worth.score);
    const bool scoreFromBook = worth.fromBook;
    worth = withRival(station, std::move(worth));
    review.moves.push_back({station.board, station.played, score, worth.score, worth.line,
                            worth.exact, scoreFromBook || worth.fromBook});
    plot(station);
  }
  std::ranges::reverse(review.moves);
  std::ranges::reverse(review.graph);
  return review;
}

}  // namespace kaeshi::impl
