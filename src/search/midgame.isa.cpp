#include "search/searcher.hpp"

KAESHI_ISA_BEGIN

// Principal variation search. Only null-window searches prune by probability.
Scaled Searcher::searchWindow(const Node& node, int depth, Scaled alpha, Scaled beta) {
  ++nodes_;
  if (depth == 0) return evaluate(node).score;
  if (node.moves == 0) {
    const Node passed = afterPass(node);
    if (passed.moves == 0) return Scaled::fromDiscs(node.position.finalScore());
    return -searchWindow(passed, depth, -beta, -alpha);
  }
  if (depth == 1) return bestChild(node, beta);
  const Draft draft = Draft::midgame(depth);
  const HashEntry entry = table_.probe(node.position);
  if (entry.bound() == Bound::Both && entry.draft().solves()) return entry.score();

  CandidateList list;
  std::span<Candidate> moves = rankForMidgame(node, node.moves, depth, alpha, list);
  for (Candidate& move : moves) {
    if (move.square == entry.move()) std::rotate(moves.data(), &move, &move + 1);
  }
  Verdict best;
  Scaled floor = alpha;
  while (!moves.empty()) {
    const Scaled score = -searchWindow(childOf(node, moves.front()), depth - 1, -beta, -floor);
    if (aborted()) return {};
    if (score > best.score) best = {score, moves.front().square};
    if (score >= beta) break;
    floor = std::max(floor, score);

    moves = moves.subspan(1);
    const Verdict challenger = runScout({&node, moves, draft, floor}, 1);
    if (aborted()) return {};
    if (challenger.score <= floor) {
      best.score = std::max(best.score, challenger.score);
      break;
    }
    moves = stillInQuestion(moves, challenger.move, floor);
  }
  const Bound bound =
      best.score <= alpha ? Bound::Upper : (best.score >= beta ? Bound::Lower : Bound::Both);
  table_.store(node.position,
               {best.score, bound, draft, bound == Bound::Upper ? kNoMove : best.move});
  return best.score;
}

Scaled Searcher::test(const Node& node, int depth, Scaled alpha) {
  ++nodes_;
  if (depth <= 0) return evaluate(node).score;
  if (node.moves == 0) [[unlikely]] {
    const Node passed = afterPass(node);
    if (passed.moves == 0) return Scaled::fromDiscs(node.position.finalScore());
    return -test(passed, depth, -alpha - kLeastStep);
  }
  if (alpha >= kMaxScore) return kMaxScore;
  if (alpha < -kMaxScore) return -kMaxScore;
  const Draft draft = Draft::midgame(depth);
  if (depth == 1) {
    const std::optional<Scaled> cut = probCut(node, draft, alpha);
    return cut ? *cut : bestChild(node, alpha + kLeastStep);
  }
  pollNowAndThen();
  const HashEntry entry = table_.probe(node.position);
  if (entry.settles(alpha, draft)) return entry.score();
  if (const std::optional<Scaled> cut = probCut(node, draft, alpha)) return *cut;

  // The hash move usually cuts, and then the others need never be evaluated.
  Verdict best;
  Bitboard rest = node.moves;
  const Square hint = entry.move() != kNoMove ? entry.move() : table_.probe(node.position).move();
  if (hint != kNoMove) {
    best = {testMove(node, candidate(node.position, hint), depth, alpha), hint};
    rest ^= bit(hint);
  }
  if (best.score <= alpha && rest != 0 && !aborted()) {
    CandidateList list;
    const Scout scout{&node, rankForMidgame(node, rest, depth, alpha, list), draft, alpha};
    const Verdict others = runScout(scout, hint != kNoMove ? 1 : 0);
    if (others.score > best.score) best = others;
  }
  if (aborted()) return {};
  store(node, best, draft, alpha);
  return best.score;
}

Scaled Searcher::bestChild(const Node& node, Scaled beta) {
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

Scaled Searcher::testMove(const Node& node, const Candidate& move, int depth, Scaled alpha) {
  const Node child = childOf(node, move);
  const Scaled childAlpha = -alpha - kLeastStep;
  if (move.reduction != 0) {
    const Scaled reduced = -test(child, depth - 1 - move.reduction, childAlpha);
    if (reduced <= alpha) return reduced;
  }
  return -test(child, depth - 1, childAlpha);
}

// Returns alpha or the next score above it, if a cheaper look leaves little doubt which side of
// alpha the full search would end on.
std::optional<Scaled> Searcher::probCut(const Node& node, Draft draft, Scaled alpha) {
  const CutPlan& plan = margins_.plan(draft, node.position.emptyCount());
  const auto [score, spread] = evaluate(node);
  const Scaled above = alpha + kLeastStep;
  const Scaled lead = score - alpha;
  if (lead > plan.staticMargin(spread)) return above;
  if (lead < -plan.staticMargin(spread)) return alpha;
  if (plan.depth == 0) return std::nullopt;

  const Scaled margin = plan.probeMargin(spread);
  const Scaled gate{margin.units * tuning::kProbeGatePercent / 100};
  const Scaled high = alpha + margin;
  if (lead > gate && high < kMaxScore && test(node, plan.depth, high) > high) return above;
  const Scaled low = alpha - margin;
  if (lead <= -gate && low > -kMaxScore && test(node, plan.depth, low) <= low) return alpha;
  return std::nullopt;
}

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
  // A hash move, searched before these, counts among the early ones.
  const int early = tuning::kReductionMoves - static_cast<int>(moves != node.moves);
  for (int i = 0; i < std::ssize(ranked); ++i) {
    if (i < early || depth < tuning::kReductionDepth) ranked[i].reduction = 0;
  }
  return ranked;
}

KAESHI_ISA_END
