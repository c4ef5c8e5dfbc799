#include "search/root_search.hpp"

#include <cassert>
#include <cmath>

#include "search/tuning.hpp"

namespace kaeshi::impl {
namespace {

Scaled scaledScore(const Line& line) { return {static_cast<int>(line.score * Scaled::kPerDisc)}; }

Line& bringToFront(std::span<Line> lines, Square move) {
  const auto found = std::ranges::find(lines, move, &Line::move);
  std::rotate(lines.begin(), found, found + 1);
  return lines.front();
}

void sortByScore(std::span<Line> lines) {
  // An insertion sort: stable, and without the allocation of std::stable_sort.
  for (auto next = lines.begin(); next != lines.end(); ++next) {
    const auto place =
        std::ranges::upper_bound(lines.begin(), next, next->score, std::greater{}, &Line::score);
    std::rotate(place, next, next + 1);
  }
}

// If the range is still open, only the outcome was asked for, and the score is the end nearer zero.
Line solvedLine(Square move, ScoreRange range, Draft draft, int empties) {
  const double score = range.upper < 0 ? range.upper : range.lower;
  if (draft != Draft::exact()) return {move, score, Proof::Selective, empties, confidenceOf(draft)};
  return {move, score, range.closed() ? Proof::Exact : Proof::Outcome, empties};
}

}  // namespace

RootSearch::RootSearch(Team& team, Position position, const Limits& limits)
    : team_(team),
      worker_(team.leader()),
      root_(worker_.nodeOf(position)),
      goal_(limits.goal),
      knowledge_(position, limits.moves),
      shown_(std::max(limits.lines, 1)) {
  lines_.reserve(count(root_.moves));
  for (const Square move : SquaresOf(knowledge_.distinctMoves())) {
    const Scaled score = -worker_.evaluate(worker_.nodeOf(play(position, move))).score;
    lines_.push_back({move, score.discs(), Proof::Estimate, 1});
  }
  team_.addNodes(lines_.size());
  sortByScore(lines_);
  wanted_ = std::min(shown_, lines_.size());
}

// The first line is the best of all the moves, the second the best of the rest, and so on. When
// every move is wanted, each is simply searched alone.
void RootSearch::runIteration(Draft draft, bool playOut) {
  const bool alone = wanted_ == lines_.size();
  for (std::size_t i = 0; i < wanted_ && !team_.stopped(); ++i) {
    const std::span<Line> rivals = std::span(lines_).subspan(i, alone ? 1 : lines_.size() - i);
    if (draft.solves()) {
      solveBest(rivals, draft);
      if (playOut && rivals.front().exact()) completeVariation(rivals.front());
    } else {
      searchBest(rivals, draft.depth());
    }
  }
  sortByScore(std::span(lines_).first(wanted_));
}

// Principal variation search, as in Searcher::searchPv, but it keeps what it has after a stop.
void RootSearch::searchBest(std::span<Line> lines, int depth) {
  CandidateList list;
  std::span<Candidate> moves = candidatesOf(lines, list);
  Scaled best = -kBeyondScores;
  Scaled guess = scaledScore(lines.front());
  for (bool isChallenger = false;; isChallenger = true) {
    // Step 1. Find the leading move's score.
    const Square move = moves.front().square;
    const Scaled score = searchWithAspiration(move, depth, guess, best);
    if (team_.stopped()) {
      // A challenger has already beaten the best move, though we do not know by how much.
      if (isChallenger) bringToFront(lines, move) = {move, best.discs(), Proof::Estimate, depth};
      return;
    }
    if (score > best) {
      best = score;
      bringToFront(lines, move) = {move, score.discs(), Proof::Estimate, depth};
    }

    // Step 2. Look among the rest for a challenger that beats it. If there is one, it leads next.
    moves = moves.subspan(1);
    const BestMove challenger =
        worker_.runMoveLoop({&root_, moves, Draft::midgame(depth), best}, 1);
    if (team_.stopped() || challenger.score <= best) return;
    moves = stillInQuestion(moves, challenger.move, best);
    guess = best;
  }
}

// Aspiration: searches in a narrow window round the guess, and widens it until the score is inside.
// Returns the move's score, or at most `toBeat` if it is no better than that.
Scaled RootSearch::searchWithAspiration(Square move, int depth, Scaled guess, Scaled toBeat) {
  const Node child = worker_.nodeOf(play(root_.position, move));
  constexpr int kLeastAspiringDepth = 5;
  Scaled width = depth >= kLeastAspiringDepth ? Scaled{tuning::kAspirationWindow}
                                              : kBeyondScores + kBeyondScores;
  Scaled alpha = std::max(toBeat, guess - width);
  Scaled beta = std::min(kBeyondScores, guess + width);
  while (true) {
    const Scaled score = -worker_.searchPv(child, depth - 1, -beta, -alpha);
    if (team_.stopped()) return score;
    width = width + width;
    if (score >= beta) {
      beta = std::min(kBeyondScores, score + width);
    } else if (score <= alpha && alpha > toBeat) {
      alpha = std::max(toBeat, score - width);
    } else {
      return score;
    }
  }
}

// MTD(f): closes in on the score by asking "is it at least `target`?", starting from the last
// iteration's score. A right guess takes two such questions, the least that any proof needs.
void RootSearch::solveBest(std::span<Line> lines, Draft draft) {
  ScoreRange range;
  const auto knownEnough = [&] {
    return goal_ == Goal::Outcome ? range.signKnown() : range.closed();
  };
  int target = 2 * static_cast<int>(std::lround(lines.front().score / 2));
  for (int asked = 0; !knownEnough(); ++asked) {
    // Step 1. Choose a question that is still open. An outcome needs only "at least a draw?" and
    // "at least a win?".
    if (goal_ == Goal::Outcome) target = std::clamp(target, 0, 2);
    target = std::clamp(target, range.lower + 2, range.upper);

    // Step 2. Ask it, with a null window at the odd score just below the target.
    CandidateList list;
    const MoveLoop loop{&root_, candidatesOf(lines, list), draft, Scaled::fromDiscs(target - 1)};
    const BestMove best = worker_.runMoveLoop(loop, 0);
    if (team_.stopped()) return;
    if (draft == Draft::exact()) recordProof(loop, best);

    // Step 3. Narrow the range. Two selective answers may contradict each other, so neither end is
    // let past the other. After a few questions the guess was poor, and longer strides pay.
    const int stride = 2 * std::max(0, asked - 2);
    if (best.score > loop.alpha) {
      range.lower = std::min(best.score.wholeDiscs(), range.upper);
      target = range.lower + 2 + stride;
      // The move that said yes now leads. Until its score is known it carries the old estimate,
      // brought within the range.
      const Line old = lines.front();
      assert(old.proof < Proof::Outcome);
      const double estimate = std::clamp<double>(old.score, range.lower, range.upper);
      bringToFront(lines, best.move) = {best.move, estimate, old.proof, old.depth, old.confidence};
    } else {
      range.upper = std::max(best.score.wholeDiscs(), range.lower);
      target = range.upper - stride;
    }
  }
  lines.front() = solvedLine(lines.front().move, range, draft, root_.position.emptyCount());
}

void RootSearch::recordProof(const MoveLoop& loop, BestMove best) {
  const int score = best.score.wholeDiscs();
  if (best.score > loop.alpha) {
    knowledge_.proveAtLeast(best.move, score);
  } else {
    for (const Candidate& move : loop.moves) knowledge_.proveAtMost(move.square, score);
  }
}

std::span<Candidate> RootSearch::candidatesOf(std::span<const Line> lines,
                                              CandidateList& list) const {
  std::size_t size = 0;
  for (const Line& line : lines) list[size++] = candidateFor(root_.position, line.move);
  return {list.data(), size};
}

void RootSearch::completeVariation(Line& line) {
  line.pv = {line.move};
  Position position = play(root_.position, line.move);
  for (int score = -static_cast<int>(line.score); !isGameOver(position); score = -score) {
    const Square move = mustPass(position) ? kPass : moveReaching(position, score);
    if (move == kNoMove) return;
    line.pv.push_back(move);
    position = play(position, move);
  }
}

Square RootSearch::moveReaching(Position position, int score) {
  const Node node = worker_.nodeOf(position);
  if (score == -kMaxDiscScore || count(node.moves) == 1) return firstSquare(node.moves);
  const Scaled alpha = Scaled::fromDiscs(score - 1);
  const HashEntry entry = team_.table().probe(position);
  // A lower bound is stored with the move that reached it.
  if (entry.showsAbove(alpha, Draft::exact())) return entry.move();
  CandidateList list;
  const std::span<Candidate> moves = worker_.rankForSolving(node, score - 1, list);
  for (Candidate& move : moves) {
    if (move.square == entry.move()) std::swap(move, moves.front());
  }
  const BestMove best = worker_.runMoveLoop({&node, moves, Draft::exact(), alpha}, 0);
  assert(team_.stopped() || best.score > alpha);
  return team_.stopped() ? kNoMove : best.move;
}

// Follows the hash moves. The line is a good guess, and may end early.
std::vector<Square> RootSearch::variationFromTable(Square first, int plies) const {
  std::vector<Square> variation{first};
  for (Position position = play(root_.position, first); --plies > 0;) {
    const bool passes = mustPass(position);
    if (passes) position = position.passed();
    const Square move = team_.table().probe(position).move();
    if (move == kNoMove) break;
    if (passes) variation.push_back(kPass);
    variation.push_back(move);
    position = play(position, move);
  }
  return variation;
}

Result RootSearch::result() const {
  std::vector<Line> lines(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(wanted_));
  for (Line& line : lines) {
    if (line.pv.empty()) line.pv = variationFromTable(line.move, line.exact() ? 1 : line.depth);
  }
  return knowledge_.resultOf(std::move(lines), shown_);
}

}  // namespace kaeshi::impl
