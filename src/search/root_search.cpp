#include "search/root_search.hpp"

#include <cmath>

#include "search/tuning.hpp"

namespace kaeshi::impl {
namespace {

Scaled scaledScore(const Line& line) { return {static_cast<int>(line.score * Scaled::kPerDisc)}; }

Line& bringToFront(std::span<Line> moves, Square move) {
  const auto found = std::ranges::find(moves, move, &Line::move);
  std::rotate(moves.begin(), found, found + 1);
  return moves.front();
}

void sortByScore(std::span<Line> lines) {
  // An insertion sort: stable, and without the allocation of std::stable_sort.
  for (auto next = lines.begin(); next != lines.end(); ++next) {
    const auto place =
        std::ranges::upper_bound(lines.begin(), next, next->score, std::greater{}, &Line::score);
    std::rotate(place, next, next + 1);
  }
}

Line solvedLine(Square move, int score, Draft draft, int empties) {
  if (draft == Draft::exact()) return {move, static_cast<double>(score), Proof::Exact, empties};
  return {move, static_cast<double>(score), Proof::Selective, empties, confidenceOf(draft)};
}

}  // namespace

// Scores every move one ply deep, so that there is an answer however soon a stop comes.
RootSearch::RootSearch(Team& team, Position position, const Limits& limits)
    : team_(team),
      worker_(team.leader()),
      root_(worker_.nodeOf(position)),
      goal_(limits.goal),
      knowledge_(position, limits.moves),
      shown_(std::max(limits.lines, 1)) {
  moves_.reserve(count(root_.moves));
  for (const Square move : SquaresOf(knowledge_.distinctMoves())) {
    const Scaled score = -worker_.evaluate(worker_.nodeOf(play(position, move))).score;
    moves_.push_back({move, score.discs(), Proof::Estimate, 1});
  }
  team_.addNodes(moves_.size());
  sortByScore(moves_);
  wanted_ = std::clamp(limits.lines, 1, static_cast<int>(moves_.size()));
}

void RootSearch::runStage(Draft draft) {
  // When every move is wanted, none has to be compared with another.
  const bool each = wanted_ == moves_.size();
  for (std::size_t i = 0; i < wanted_ && !team_.stopped(); ++i) {
    const std::span<Line> moves = std::span(moves_).subspan(i, each ? 1 : moves_.size() - i);
    if (draft.solves()) {
      solveBest(moves, draft);
    } else {
      searchBest(moves, draft.depth());
    }
  }
  sortByScore(std::span(moves_).first(wanted_));
}

void RootSearch::searchBest(std::span<Line> moves, int depth) {
  CandidateList list;
  std::span<Candidate> open = candidatesOf(moves, list);
  Scaled best = -kBeyondScores;
  Scaled guess = scaledScore(moves.front());
  while (true) {
    const Square move = open.front().square;
    const Scaled score = searchWithAspiration(move, depth, guess, best);
    if (team_.stopped()) {
      // A challenger that was stopped here has still beaten the best move in a null window.
      if (best != -kBeyondScores)
        bringToFront(moves, move) = {move, best.discs(), Proof::Estimate, depth};
      return;
    }
    if (score > best) {
      best = score;
      bringToFront(moves, move) = {move, score.discs(), Proof::Estimate, depth};
    }
    open = open.subspan(1);
    const Verdict challenger = worker_.runScout({&root_, open, Draft::midgame(depth), best}, 1);
    if (team_.stopped() || challenger.score <= best) return;
    open = stillInQuestion(open, challenger.move, best);
    guess = best;
  }
}

// The move's score, or a score of at most `floor` if it is no better than that.
Scaled RootSearch::searchWithAspiration(Square move, int depth, Scaled guess, Scaled floor) {
  const Node child = worker_.nodeOf(play(root_.position, move));
  constexpr int kLeastAspiringDepth = 5;
  Scaled width = depth >= kLeastAspiringDepth ? Scaled{tuning::kAspirationWindow}
                                              : kBeyondScores + kBeyondScores;
  Scaled alpha = std::max(floor, guess - width);
  Scaled beta = std::min(kBeyondScores, guess + width);
  while (true) {
    const Scaled score = -worker_.searchWindow(child, depth - 1, -beta, -alpha);
    if (team_.stopped()) return score;
    width = width + width;
    if (score >= beta) {
      beta = std::min(kBeyondScores, score + width);
    } else if (score <= alpha && alpha > floor) {
      alpha = std::max(floor, score - width);
    } else {
      return score;
    }
  }
}

// Closes in on the score with null windows, starting from the last stage's. A right guess takes
// two of them, the least that any proof needs.
void RootSearch::solveBest(std::span<Line> moves, Draft draft) {
  int lower = -kMaxDiscScore;
  int upper = kMaxDiscScore;
  int target = 2 * static_cast<int>(std::lround(moves.front().score / 2));
  const auto outcomeKnown = [&] { return goal_ == Goal::Outcome && (lower > 0 || upper < 0); };
  for (int tries = 0; lower < upper && !outcomeKnown(); ++tries) {
    if (goal_ == Goal::Outcome) target = std::clamp(target, 0, 2);
    target = std::clamp(target, lower + 2, upper);
    CandidateList list;
    const Scout scout{&root_, candidatesOf(moves, list), draft, Scaled::fromDiscs(target - 1)};
    const Verdict verdict = worker_.runScout(scout, 0);
    if (team_.stopped()) return;
    if (draft == Draft::exact()) recordProof(scout, verdict);
    // After a few misses in a row the guess was poor, and longer strides pay.
    const int stride = 2 * std::max(0, tries - 2);
    if (verdict.score > scout.alpha) {
      lower = std::min(verdict.score.wholeDiscs(), upper);
      target = lower + 2 + stride;
      // The new move takes over the line, in case a stop comes before its score is known.
      const Line known = moves.front();
      bringToFront(moves, verdict.move) = {verdict.move, known.score, known.proof, known.depth,
                                           known.confidence};
    } else {
      upper = std::max(verdict.score.wholeDiscs(), lower);
      target = upper - stride;
    }
  }
  Line& line = moves.front();
  line = solvedLine(line.move, upper < 0 ? upper : lower, draft, root_.position.emptyCount());
  if (lower < upper && line.exact()) line.proof = Proof::Outcome;
}

void RootSearch::recordProof(const Scout& scout, Verdict verdict) {
  const int score = verdict.score.wholeDiscs();
  if (verdict.score > scout.alpha) {
    knowledge_.proveAtLeast(verdict.move, score);
  } else {
    for (const Candidate& move : scout.moves) knowledge_.proveAtMost(move.square, score);
  }
}

std::span<Candidate> RootSearch::candidatesOf(std::span<const Line> moves,
                                              CandidateList& list) const {
  std::size_t size = 0;
  for (const Line& line : moves) list[size++] = candidateFor(root_.position, line.move);
  return {list.data(), size};
}

void RootSearch::completeVariations() {
  for (Line& line : std::span(moves_).first(wanted_)) {
    if (!line.exact()) continue;
    line.pv = {line.move};
    Position position = play(root_.position, line.move);
    for (int score = -static_cast<int>(line.score); !isGameOver(position); score = -score) {
      const Square move = mustPass(position) ? kPass : moveReaching(position, score);
      if (move == kNoMove) return;
      line.pv.push_back(move);
      position = play(position, move);
    }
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
  const Verdict verdict = worker_.runScout({&node, moves, Draft::exact(), alpha}, 0);
  return team_.stopped() ? kNoMove : verdict.move;
}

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
  std::vector<Line> lines(moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(wanted_));
  for (Line& line : lines) {
    if (line.pv.empty()) line.pv = variationFromTable(line.move, line.exact() ? 1 : line.depth);
  }
  return knowledge_.resultOf(std::move(lines), shown_);
}

}  // namespace kaeshi::impl
