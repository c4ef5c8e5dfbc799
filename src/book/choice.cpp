#include "book/choice.hpp"

#include <algorithm>

namespace kaeshi::impl {
namespace {

bool mightProve(Position position, const Limits& limits) {
  constexpr int kMostEmptiesProvedInPlay = 32;
  const int reach =
      limits.depth ? std::max(*limits.depth, limits.solveEmpties) : kMostEmptiesProvedInPlay;
  return position.emptyCount() <= reach;
}

// An estimate of 0 is no draw: the line must end the game, or end in a search that reached the end.
bool isSolvedDraw(const Book& book, Position position, const BookMove& move) {
  if (move.score != 0) return false;
  bool solved = false;
  for (const Square square : book.line(position, move.move)) {
    const std::optional<BookEntry> entry = book.find(canonical(position).position);
    solved = entry && entry->leafIsSolved();
    position = play(position, square);
  }
  return solved || isGameOver(position);
}

// Best first, with draws at their worth to this player. It has no moves out of book.
BookAnswer answerFor(const BookPlay& play, Position position) {
  if (!play.book) return {};
  BookAnswer answer = play.book->lookUp(position).value_or(BookAnswer{});
  if (play.drawScore == 0) return answer;
  for (BookMove& move : answer.moves) {
    if (isSolvedDraw(*play.book, position, move)) move.score = play.drawScore;
  }
  std::ranges::stable_sort(answer.moves, std::greater{}, &BookMove::score);
  return answer;
}

double varietyAt(const BookPlay& play, Position position, double score) {
  constexpr int kEarlyPlies = 12;
  constexpr double kBehind = -1;
  const bool early = pliesFromStart(position) < kEarlyPlies;
  return early && score > kBehind ? std::max(play.variety, play.earlyVariety) : play.variety;
}

}  // namespace

std::optional<BookMove> drawBookMove(const BookPlay& play, Position position, Random& random) {
  std::vector<BookMove> moves = answerFor(play, position).moves;
  if (moves.empty() || !moves.front().linked) return std::nullopt;
  const BookMove best = moves.front();
  const double variety = varietyAt(play, position, best.score);
  if (variety <= 0) return best;
  std::erase_if(moves, [&](const BookMove& move) {
    return !move.linked || toCentidiscs(best.score - move.score) > toCentidiscs(variety);
  });
  return moves[randomBelow(random, static_cast<int>(moves.size()))];
}

ChosenMove bookOrSearch(const BookPlay& play, Random& random, Engine& engine, Position position,
                        const Limits& limits, const std::stop_token& stop,
                        const ProgressCallback& onProgress) {
  const std::optional<BookMove> known = drawBookMove(play, position, random);
  Result searched;
  if (!known || mightProve(position, limits)) {
    searched = engine.search(position, limits, stop, onProgress);
    if (!known || searched.outcomeProved()) return {searched};
  }
  return {{{{known->move, known->score}}, searched.nodes, searched.seconds}, true};
}

std::vector<Line> bookLines(const BookPlay& play, Position position, const Limits& limits,
                            int count) {
  if (mightProve(position, limits)) return {};
  const BookAnswer answer = answerFor(play, position);
  std::vector<Line> lines;
  for (int rank = 0; rank < count && rank < std::ssize(answer.moves); ++rank) {
    const BookMove& move = answer.moves[rank];
    if (!move.linked) continue;
    lines.push_back({.move = move.move,
                     .score = move.score,
                     .depth = answer.depth,
                     .pv = play.book->line(position, move.move)});
  }
  return lines;
}

std::optional<BookAnswer> bookUntilProved(const Book* book, Position position,
                                          const Result& result) {
  if (book == nullptr || result.outcomeProved()) return std::nullopt;
  return book->lookUp(position);
}

}  // namespace kaeshi::impl
