// The search to a fixed depth, with the network's score at the leaves. Its results are estimates.

#include "search/searcher.hpp"

KAESHI_ISA_BEGIN

namespace {

// So near the end, solving costs no more than the search that is left.
bool isBetterSolved(const Node& node, int depth) {
  return node.position.emptyCount() <=
         std::min(tuning::kMostSolvedEmpties, depth + tuning::kSolvedBeyondDepth);
}

}  // namespace

// Principal variation search: the first move gets the full window, and the others a null window
// that only asks whether they are better.
Scaled Searcher::searchPv(const Node& node, int depth, Scaled alpha, Scaled beta) {
  assert(alpha < beta);
  ++nodes_;

  // Step 1. Leaves. A pass costs no depth.
  if (depth == 0) return evaluate(node).score;
  if (node.moves == 0) {
    const Node passed = afterPass(node);
    if (passed.moves == 0) return Scaled::fromDiscs(node.position.finalScore());
    return -searchPv(passed, depth, -beta, -alpha);
  }
  if (isBetterSolved(node, depth)) return solveInWindow(node, alpha, beta);
  if (depth == 1) return searchLastPly(node, beta);

  // Step 2. The hash table. On the principal variation, only a score from a solve ends the search.
  const Draft draft = Draft::midgame(depth);
  const HashEntry entry = table_.probe(node.position);
  if (entry.bound() == Bound::Both && entry.draft().solves()) return entry.score();

  // Step 3. Order the moves, with the hash move first.
  CandidateList list;
  std::span<Candidate> moves =
      rankForMidgame(node, Promises(policy_, node), node.moves, depth, list);
  for (Candidate& move : moves) {
    if (move.square == entry.move()) std::rotate(moves.data(), &move, &move + 1);
  }

  BestMove best;
  Scaled raisedAlpha = alpha;
  while (!moves.empty()) {
    // Step 4. Search the leading move with the full window.
    const Scaled score = -searchPv(childOf(node, moves.front()), depth - 1, -beta, -raisedAlpha);
    if (aborted()) return {};
    if (score > best.score) best = {score, moves.front().square};
    if (score >= beta) break;
    raisedAlpha = std::max(raisedAlpha, score);

    // Step 5. Look among the rest for a challenger that beats it. If there is one, it leads next.
    moves = moves.subspan(1);
    const BestMove challenger = runMoveLoop({&node, moves, draft, raisedAlpha}, 1);
    if (aborted()) return {};
    if (challenger.score <= raisedAlpha) {
      best.score = std::max(best.score, challenger.score);
      break;
    }
    moves = stillInQuestion(moves, challenger.move, raisedAlpha);
  }

  // Step 6. Store the result.
  const Bound bound =
      best.score <= alpha ? Bound::Upper : (best.score >= beta ? Bound::Lower : Bound::Both);
  table_.store(node.position,
               {best.score, bound, draft, bound == Bound::Upper ? kNoMove : best.move});
  return best.score;
}

// Asks whether the score is above alpha. This is where the midgame prunes.
Scaled Searcher::searchNullWindow(const Node& node, int depth, Scaled alpha) {
  ++nodes_;

  // Step 1. Leaves, passes, and an alpha that no score can be on the other side of.
  if (depth <= 0) return evaluate(node).score;
  if (node.moves == 0) [[unlikely]] {
    const Node passed = afterPass(node);
    if (passed.moves == 0) return Scaled::fromDiscs(node.position.finalScore());
    return -searchNullWindow(passed, depth, alphaOfChild(alpha));
  }
  if (alpha >= kMaxScore) return kMaxScore;
  if (alpha < -kMaxScore) return -kMaxScore;

  // Step 2. The last ply and the last squares are too cheap to be worth the hash table.
  const Draft draft = Draft::midgame(depth);
  const bool solves = isBetterSolved(node, depth);
  if (depth == 1 || solves) {
    if (const std::optional<Scaled> pruned = probCut(node, draft, alpha)) return *pruned;
    const Scaled beta = alpha + kLeastStep;
    return solves ? solveInWindow(node, alpha, beta) : searchLastPly(node, beta);
  }
  checkLimitsNowAndThen();

  // Step 3. The hash table.
  const HashEntry entry = table_.probe(node.position);
  if (entry.settles(alpha, draft)) return entry.score();

  // Step 4. ProbCut.
  if (const std::optional<Scaled> pruned = probCut(node, draft, alpha)) return *pruned;

  // Step 5. The hash move, which ProbCut's shallow search may just have stored, or else a guess. It
  // usually cuts, and then the other moves need never be evaluated.
  Square first = entry.move() != kNoMove ? entry.move() : table_.probe(node.position).move();
  if (first == kNoMove && depth <= tuning::kMostGuessDepth) first = guessCut(node, alpha);
  BestMove best;
  if (first != kNoMove)
    best = {searchMove(node, candidate(node.position, first), depth, alpha), first};

  // Step 6. The other moves, in order.
  if (best.score <= alpha && !aborted()) {
    CandidateList list;
    const MoveLoop loop{&node, selectMoves(node, first, depth, alpha, list), draft, alpha};
    const BestMove bestOther = runMoveLoop(loop, first != kNoMove ? 1 : 0);
    if (bestOther.score > best.score) best = bestOther;
  }

  // Step 7. Store the result.
  if (aborted()) return {};
  store(node, best, draft, alpha);
  return best.score;
}

// Late-move reduction: a late move is first searched less deeply, and fully only if it beats alpha.
Scaled Searcher::searchMove(const Node& node, const Candidate& move, int depth, Scaled alpha) {
  const Node child = childOf(node, move);
  if (move.reduction != 0) {
    const Scaled reduced =
        -searchNullWindow(child, depth - 1 - move.reduction, alphaOfChild(alpha));
    if (reduced <= alpha) return reduced;
  }
  return -searchNullWindow(child, depth - 1, alphaOfChild(alpha));
}

// The exact score, or a bound on it that lies outside the window.
Scaled Searcher::solveInWindow(const Node& node, Scaled alpha, Scaled beta) {
  constexpr int kTwoDiscs = 2 * Scaled::kPerDisc;
  const auto oddBelow = [](Scaled score) {
    return (score + kMaxScore).units / kTwoDiscs * 2 + 1 - kMaxDiscScore;
  };
  const Scaled guess = evaluate(node).score;
  int lower = -kMaxDiscScore;
  int upper = kMaxDiscScore;
  int question = oddBelow(std::clamp(guess, alpha, beta - kLeastStep));
  while (lower < upper && Scaled::fromDiscs(lower) < beta && Scaled::fromDiscs(upper) > alpha) {
    question = std::clamp(question, lower + 1, upper - 1);
    const int score =
        shallow_.solve(node.position, node.moves, question, guess > Scaled::fromDiscs(question));
    (score > question ? lower : upper) = score;
  }
  return Scaled::fromDiscs(Scaled::fromDiscs(upper) <= alpha ? upper : lower);
}

// Evaluates the hopeful children, by their promise, until one reaches beta. The node's own static
// score errs in other ways than theirs, so a share of it is mixed in.
Scaled Searcher::searchLastPly(const Node& node, Scaled beta) {
  const Scaled own = evaluate(node).score;
  const Promises promises(policy_, node);
  Bitboard moves = promises.hopeful(node.moves, 1, own - beta);
  Scaled best = -kBeyondScores;
  for (Square move = promises.best();; move = promises.bestOf(moves)) {
    ++nodes_;
    const Node child = childOf(node, candidate(node.position, move));
    const Scaled score = -evaluate(child).score;
    // A move that allows no reply may end the game, and then its score is the true one.
    const int share = child.moves == 0 ? 0 : tuning::kOwnScorePercent;
    best = std::max(best, score + Scaled{(own - score).units * share / 100});
    moves ^= bit(move);
    if (best >= beta || moves == 0) return best;
  }
}

// Multi-ProbCut: skips the search if a cheaper look lands so far from alpha that the search would
// almost surely end on the same side. It then returns the score just above alpha, or alpha itself.
std::optional<Scaled> Searcher::probCut(const Node& node, Draft draft, Scaled alpha) {
  assert(draft != Draft::exact());
  const CutPlan& plan = margins_.plan(draft, node.position.emptyCount());
  const Scaled failHigh = alpha + kLeastStep;
  const Scaled failLow = alpha;

  // Step 1. The static score alone.
  const auto [score, spread] = evaluate(node);
  const Scaled lead = score - alpha;
  if (lead > plan.staticMargin(spread)) return failHigh;
  if (lead < -plan.staticMargin(spread)) return failLow;
  if (plan.shallowDepth == 0) return std::nullopt;

  // Step 2. A shallow search, on the side of alpha where the static score is.
  const Scaled margin = plan.shallowMargin(spread);
  const Scaled gate{draft.solves() ? 0 : margin.units * tuning::kShallowGatePercent / 100};
  const Scaled high = alpha + margin;
  if (lead > gate && high < kMaxScore && searchNullWindow(node, plan.shallowDepth, high) > high) {
    return failHigh;
  }
  const Scaled low = alpha - margin;
  if (lead <= -gate && low > -kMaxScore && searchNullWindow(node, plan.shallowDepth, low) <= low) {
    return failLow;
  }
  return std::nullopt;
}

KAESHI_ISA_END
