// The search to a fixed depth, with the network's score at the leaves. Its results are estimates.

#include "search/searcher.hpp"

KAESHI_ISA_BEGIN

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
  if (depth == 1) return searchLastPly(node, beta);

  // Step 2. The hash table. On the principal variation, only a score from a solve ends the search.
  const Draft draft = Draft::midgame(depth);
  const HashEntry entry = table_.probe(node.position);
  if (entry.bound() == Bound::Both && entry.draft().solves()) return entry.score();

  // Step 3. Order the moves, with the hash move first.
  CandidateList list;
  std::span<Candidate> moves = rankForMidgame(node, node.moves, depth, alpha, list);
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

  // Step 2. The last ply is too cheap to be worth the hash table.
  const Draft draft = Draft::midgame(depth);
  if (depth == 1) {
    const std::optional<Scaled> pruned = probCut(node, draft, alpha);
    return pruned ? *pruned : searchLastPly(node, alpha + kLeastStep);
  }
  checkLimitsNowAndThen();

  // Step 3. The hash table.
  const HashEntry entry = table_.probe(node.position);
  if (entry.settles(alpha, draft)) return entry.score();

  // Step 4. ProbCut.
  if (const std::optional<Scaled> pruned = probCut(node, draft, alpha)) return *pruned;

  // Step 5. The hash move, which ProbCut's shallow search may just have stored. It usually cuts,
  // and then the other moves need never be evaluated.
  BestMove best;
  Bitboard others = node.moves;
  const Square hashMove =
      entry.move() != kNoMove ? entry.move() : table_.probe(node.position).move();
  if (hashMove != kNoMove) {
    best = {searchMove(node, candidate(node.position, hashMove), depth, alpha), hashMove};
    others ^= bit(hashMove);
  }

  // Step 6. The other moves, in order.
  if (best.score <= alpha && others != 0 && !aborted()) {
    CandidateList list;
    const MoveLoop loop{&node, rankForMidgame(node, others, depth, alpha, list), draft, alpha};
    const BestMove bestOther = runMoveLoop(loop, hashMove != kNoMove ? 1 : 0);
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

// Evaluates the children until one reaches beta: corners first, and the squares beside them last.
Scaled Searcher::searchLastPly(const Node& node, Scaled beta) {
  constexpr Bitboard kBesideCorners = 0x42c300000000c342;
  Scaled best = -kBeyondScores;
  for (const Bitboard group : {kCorners, ~(kCorners | kBesideCorners), kBesideCorners}) {
    for (const Square square : SquaresOf(node.moves & group)) {
      ++nodes_;
      best = std::max(best, -evaluate(childOf(node, candidate(node.position, square))).score);
      if (best >= beta) return best;
    }
  }
  return best;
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
  const Scaled gate{margin.units * tuning::kShallowGatePercent / 100};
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

// Sorts the moves by the network's score and by how few replies they allow, and sets their
// reductions.
std::span<Candidate> Searcher::rankForMidgame(const Node& node, Bitboard moves, int depth,
                                              Scaled alpha, CandidateList& list) {
  const std::span<Candidate> ranked = candidates(node.position, moves, list);
  for (Candidate& move : ranked) {
    const Node child = childOf(node, move);
    if (depth > 2) table_.prefetch(child.position);
    const Scaled score = -evaluate(child).score;
    move.rank = score.units - (depth > 2 ? tuning::kReplyCost * count(move.replies) : 0);
    const int shortfall = std::max(0, (alpha - score).units);
    move.reduction =
        static_cast<std::uint8_t>(std::min(1 + shortfall / tuning::kReductionGap, depth / 3));
  }
  nodes_ += ranked.size();
  sortByRank(ranked);
  const bool afterHashMove = moves != node.moves;
  const int unreduced = tuning::kReductionMoves - static_cast<int>(afterHashMove);
  for (int i = 0; i < std::ssize(ranked); ++i) {
    if (i < unreduced || depth < tuning::kReductionDepth) ranked[i].reduction = 0;
  }
  return ranked;
}

KAESHI_ISA_END
