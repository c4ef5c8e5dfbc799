#include "search/root_knowledge.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <tuple>

#include "core/symmetry.hpp"

namespace kaeshi::impl {
namespace {

// Higher is better known.
auto thoroughness(const Line& line) { return std::tuple(line.proof, line.depth, line.confidence); }

// What the best line's score proves of the position, if anything.
std::optional<Proof> proofOfPosition(const Line& best, ScoreRange bounds) {
  if (best.exact() && bounds.closed()) return Proof::Exact;
  // One winning move proves a win, but a loss needs every move to lose by at least as much.
  const bool wins = best.score > 0;
  const bool loses = best.score < 0 && best.score == bounds.upper;
  if (best.proof >= Proof::Outcome && (wins || loses)) return Proof::Outcome;
  return std::nullopt;
}

}  // namespace

RootKnowledge::RootKnowledge(Position position, Bitboard allowed)
    : position_(position), moves_(legalMoves(position)) {
  if ((moves_ & allowed) != 0) moves_ &= allowed;
  for (const Square move : SquaresOf(moves_)) {
    if ((mirrorImages(position, move) & distinct_) == 0) distinct_ |= bit(move);
    // A wipe-out needs no search to prove, and nothing can be better.
    if (play(position, move).player == 0) proveAtLeast(move, kMaxDiscScore);
  }
}

void RootKnowledge::proveAtLeast(Square move, int score) {
  assert(score <= bounds_[move].upper);
  bounds_[move].lower = std::max(bounds_[move].lower, score);
}

void RootKnowledge::proveAtMost(Square move, int score) {
  assert(score >= bounds_[move].lower);
  bounds_[move].upper = std::min(bounds_[move].upper, score);
}

// A position is worth as much as its best move, whichever that is.
ScoreRange RootKnowledge::boundsOfPosition() const {
  ScoreRange bounds{-kMaxDiscScore, -kMaxDiscScore};
  for (const Square move : SquaresOf(distinct_)) {
    bounds = {std::max(bounds.lower, bounds_[move].lower),
              std::max(bounds.upper, bounds_[move].upper)};
  }
  return bounds;
}

// A line from an earlier iteration must not contradict what has been proved since.
void RootKnowledge::reconcile(Line& line) const {
  const ScoreRange bounds = bounds_[line.move];
  if (bounds.closed() && !line.exact()) {
    line = {line.move, 0, Proof::Exact, position_.emptyCount(), 100, {line.move}};
  }
  if (line.proof == Proof::Outcome) line.score = bounds.lower > 0 ? bounds.lower : bounds.upper;
  assert(line.proof < Proof::Outcome || bounds.signKnown());
  assert(!line.exact() || bounds.closed());
  line.score = std::clamp<double>(line.score, bounds.lower, bounds.upper);
}

void RootKnowledge::appendWithImages(const Line& line, std::vector<Line>& lines) const {
  Bitboard missing = moves_;
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Square move = transformSquare(line.move, symmetry);
    if (transform(position_, symmetry) != position_ || !contains(missing, move)) continue;
    missing ^= bit(move);
    Line& image = lines.emplace_back(line);
    image.move = move;
    for (Square& square : image.pv) square = transformSquare(square, symmetry);
  }
}

Result RootKnowledge::resultOf(std::vector<Line> lines, std::size_t shown) const {
  for (Line& line : lines) reconcile(line);
  std::ranges::stable_sort(lines, std::greater{},
                           [](const Line& line) { return std::pair(line.score, line.proof); });
  Result result{.lines = {}, .bounds = boundsOfPosition()};
  for (const Line& line : lines) appendWithImages(line, result.lines);
  result.lines.resize(std::min(shown, result.lines.size()));

  if (const std::optional<Proof> proof = proofOfPosition(result.best(), result.bounds)) {
    result.proof = *proof;
    result.depth = position_.emptyCount();
    return result;
  }
  // Any of the lines may turn out best, so the position is known only as well as the least of them.
  const Line& least = *std::ranges::min_element(lines, {}, thoroughness);
  assert(least.proof < Proof::Outcome);
  result.proof = std::min(least.proof, Proof::Selective);
  result.depth = least.depth;
  result.confidence = least.confidence;
  return result;
}

}  // namespace kaeshi::impl
