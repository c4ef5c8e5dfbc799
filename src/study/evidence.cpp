#include "study/evidence.hpp"

#include <algorithm>
#include <tuple>

#include "book/book.hpp"
#include "core/symmetry.hpp"
#include "search/search_error.hpp"
#include "search/summary.hpp"

namespace kaeshi::impl {
namespace {

// Results are two discs apart, so an estimate below this is nearer to a draw than to a win.
constexpr double kLeastError = 1;

// `move`, and the moves that lead to a mirror image of the same position.
Bitboard twinsOf(Position position, Square move) {
  const Position reached = canonical(play(position, move)).position;
  Bitboard twins = 0;
  for (const Square other : SquaresOf(legalMoves(position))) {
    if (canonical(play(position, other)).position == reached) twins |= bit(other);
  }
  return twins;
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
std::optional<Line> bestInBook(const Book& book, Position position, Bitboard moves,
                               const BookAnswer& answer) {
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
    // A twin of the played move is the same move; searching it would only invent a loss.
    const Bitboard alternatives =
        legalMoves(before.position) & ~twinsOf(before.position, node.move);
    stations_.push_back({before, node.move, alternatives});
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

void Evidence::record(int index, const Result& result, double staticError) {
  Station& station = stations_[index];
  const Line best = summaryOf(result);
  const bool displaces = !station.rival || thoroughness(best) >= thoroughness(*station.rival);
  for (const Square move : SquaresOf(twinsOf(position(index), best.move) & station.alternatives)) {
    if (displaces || !station.scores.contains(move)) {
      station.scores[move] = {move, scoreOf(best), result.best().exact()};
    }
  }
  if (!displaces) return;
  station.rival = best;
  station.rivalFromBook = false;
  station.rivalError = best.exact() ? 0 : errorOfSearch(staticError, best.depth);
}

void Evidence::consult(const Book& book) {
  for (Station& station : stations_) {
    BookAnswer answer = book.lookUp(station.board.position).value_or(BookAnswer{});
    std::erase_if(answer.moves,
                  [&](const BookMove& move) { return !contains(station.alternatives, move.move); });
    for (const BookMove& move : answer.moves) {
      station.scores[move.move] = {move.move, roundToTenth(move.score)};
    }
    station.rival = bestInBook(book, station.board.position, station.alternatives, answer);
    station.rivalFromBook = station.rival.has_value();
  }
}

Evidence::Worth Evidence::worthOfLast() const {
  const Station& last = stations_.back();
  if (last.rival)
    return {scoreOf(*last.rival), last.rival->exact(), last.rival->pv, last.rivalFromBook,
            last.rivalError};
  return {static_cast<double>(last.board.position.finalScore()), last.alternatives == 0};
}

Evidence::Worth Evidence::withRival(const Station& station, Worth played) {
  if (station.alternatives == 0 || (played.exact && played.score == kMaxDiscScore)) return played;
  const std::optional<Line>& rival = station.rival;
  played.exact = played.exact && rival && rival->exact();
  if (!rival || scoreOf(*rival) <= played.score) return played;
  return {scoreOf(*rival), played.exact, rival->pv, station.rivalFromBook, station.rivalError};
}

std::vector<MoveScore> Evidence::scoresAt(const Station& station, const Worth& played) {
  std::vector<MoveScore> scores;
  const Bitboard playedTwins = legalMoves(station.board.position) & ~station.alternatives;
  for (const Square move : SquaresOf(playedTwins))
    scores.push_back({move, played.score, played.exact});
  // The rival is known to be the best of them, which corrects an earlier and higher estimate.
  const double ceiling = station.rival ? scoreOf(*station.rival) : kMaxDiscScore;
  for (const auto& [move, found] : station.scores) {
    scores.push_back(found.score <= ceiling ? found : MoveScore{move, ceiling});
  }
  std::ranges::stable_sort(scores, std::greater{},
                           [](const MoveScore& each) { return std::pair(each.score, each.exact); });
  return scores;
}

Review Evidence::review() const {
  Review review;
  Worth worth = worthOfLast();
  const auto plot = [&](const Station& station) {
    review.graph.push_back(
        {forColor(Color::Black, station.board.toMove, worth.score), worth.exact});
    if (!worth.exact) review.graph.back().error = roundToTenth(std::max(worth.error, kLeastError));
  };
  plot(stations_.back());
  for (int index = size() - 2; index >= 0; --index) {
    const Station& station = stations_[index];
    const Color next = stations_[index + 1].board.toMove;
    if (next == station.board.toMove && !worth.line.empty()) {
      worth.line.insert(worth.line.begin(), kPass);
    }
    std::vector<Square> refutation = worth.line;
    worth.line.insert(worth.line.begin(), station.played);
    const double score = worth.score = forColor(station.board.toMove, next, worth.score);
    const bool scoreFromBook = worth.fromBook;
    std::vector<MoveScore> scores = scoresAt(station, worth);
    worth = withRival(station, std::move(worth));
    review.moves.push_back({station.board, station.played, score, worth.score, worth.line,
                            worth.exact, scoreFromBook || worth.fromBook, std::move(scores)});
    review.moves.back().refutation = std::move(refutation);
    plot(station);
  }
  std::ranges::reverse(review.moves);
  std::ranges::reverse(review.graph);
  return review;
}

}  // namespace kaeshi::impl
