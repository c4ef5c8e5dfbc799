// Orders the solver's moves from Ranker::kNetworkEmpties up. Nothing here can change a score.
//
// Where one move cuts, nearly always several would. So the aim is the move whose proof is
// smallest, not the one that scores best. The ranker estimates that size from the board and from
// how far the move's score is above alpha.

#include "search/searcher.hpp"

KAESHI_ISA_BEGIN

namespace {

constexpr int kHighestRank = 1 << 20;  // nothing is left to prove

// The rank of having to make two proofs. Their sizes add, which in logarithms is close to taking
// the lower rank, and lowering it further the nearer the two are. A parabola stands in for the
// curve.
int rankOfBoth(int first, int second, int negligible) {
  const int nearness = std::max(0, negligible - std::abs(first - second));
  return std::min(first, second) - nearness * nearness / (4 * negligible);
}

}  // namespace

std::span<Candidate> Searcher::rankForSolving(const Node& node, int alpha, CandidateList& list) {
  const std::span<Candidate> moves = candidates(node.position, node.moves, list);
  if (node.position.emptyCount() >= Ranker::kLeastEmpties) {
    rankOneByOne(node, moves, Scaled::fromDiscs(alpha), Scoring::EvaluateAll);
  }
  return moves;
}

// The larger the subtree, the more its order is worth spending on.
void Searcher::rankByProofCost(const Node& node, std::span<Candidate> moves, Draft draft,
                               Scaled alpha) {
  const int empties = node.position.emptyCount();
  // Where no move will cut, all are searched and their order hardly matters.
  const auto [score, spread] = evaluate(node);
  if (empties < tuning::kScoreAllEmpties &&
      score.units + spread.units * tuning::kHopelessPercent / 100 < alpha.units) {
    for (Candidate& move : moves) move.rank = -count(move.replies);
    return sortByRank(moves);
  }
  const Scoring scoring = empties >= tuning::kLookaheadEmpties  ? Scoring::SearchUnlessHopeless
                          : empties >= tuning::kScoreAllEmpties ? Scoring::EvaluateAll
                                                                : Scoring::EvaluateHopeful;
  const Scaled bestScore = rankOneByOne(node, moves, alpha, scoring);
  const bool mayCut = bestScore >= alpha - Scaled::fromDiscs(tuning::kForecastDiscs);
  if (empties >= tuning::kForecastEmpties && mayCut) reorderByForecast(node, moves, draft, alpha);
}

// Sorts the moves, and returns the best score seen.
Scaled Searcher::rankOneByOne(const Node& node, std::span<Candidate> moves, Scaled alpha,
                              Scoring scoring) {
  // Step 1. Lazy evaluation: assume that no move beats its position's score by more than about the
  // spread. A move that could not rank first even then will skip the network, and get a poor score.
  const bool lazy = scoring == Scoring::EvaluateHopeful;
  const auto [score, spread] = evaluate(node);
  const Evaluation atBest{score + Scaled{spread.units * tuning::kHopePercent / 100}, spread};
  const Evaluation ifSkipped{score - spread, spread};

  // Step 2. Rank the moves by the board, which is cheap, as if each had that best score.
  const int empties = node.position.emptyCount();
  const RankerStates states = moverPatterns<kRankerPatterns>(node.position);
  std::array<RankerSum, kSquares> sums;
  const auto rankOf = [&](const Candidate& move, Evaluation evaluation) {
    if (move.flipped == node.position.opponent) return kHighestRank;
    return sums[move.square].withScore(ranker_, evaluation, alpha).rank(ranker_, empties);
  };
  for (std::size_t done = 0; done < moves.size();) {
    const MoveLanes lanes(moves.subspan(done));
    const BoardRows rows = boardRows(node.position, lanes);
    for (int lane = 0; lane < lanes.size; ++lane) {
      Candidate& move = moves[done++];
      prefetchEvaluation(node.position.played(move.square, move.flipped));
      const RankerStates after =
          moverPatternsAfter<kRankerPatterns>(states, move.square, move.flipped);
      sums[move.square] = RankerSum(ranker_, empties, after, rows, lane);
      move.rank = rankOf(move, atBest);
    }
  }
  nodes_ += moves.size();
  sortByRank(moves);

  // Step 3. Rank them again with their own scores.
  int bestRank = INT32_MIN;
  Scaled bestScore = -kBeyondScores;
  for (Candidate& move : moves) {
    if (lazy && move.rank < bestRank) {
      move.rank = std::min(move.rank, rankOf(move, ifSkipped));
      continue;
    }
    const Evaluation evaluation = scoreForRanking(childOf(node, move), alpha, scoring);
    move.rank = rankOf(move, evaluation);
    bestRank = std::max(bestRank, move.rank);
    bestScore = std::max(bestScore, evaluation.score);
  }
  sortByRank(moves);
  return bestScore;
}

// The score of the move that led to `child`, for the side that made it.
Evaluation Searcher::scoreForRanking(const Node& child, Scaled alpha, Scoring scoring) {
  constexpr int kMostLookahead = 8;
  const Scaled hopeless = alpha - Scaled::fromDiscs(tuning::kHopelessDiscs);
  const auto [childScore, spread] = evaluate(child);
  if (scoring != Scoring::SearchUnlessHopeless || -childScore <= hopeless)
    return {-childScore, spread};
  const int surplus = child.position.emptyCount() + 1 - tuning::kLookaheadEmpties;
  const int depth = std::min(1 + surplus / tuning::kEmptiesPerLookaheadPly, kMostLookahead);
  return {-searchPv(child, depth, -kBeyondScores, -hopeless), spread};
}

// The forecast looks two plies ahead. To prove a move we must answer every reply to it, so the
// size of its proof is the sum, over the replies, of the size of our cheapest answer.
void Searcher::reorderByForecast(const Node& node, std::span<Candidate> moves, Draft draft,
                                 Scaled alpha) {
  // Step 1. Only the few moves that rank close to the first are worth it.
  const int surplus = node.position.emptyCount() - tuning::kForecastEmpties;
  const int most = tuning::kForecastMoves + surplus / tuning::kEmptiesPerForecastMove;
  const int tooLow = moves.front().rank - forecast_.gap - forecast_.gapPerEmpty * surplus;
  int contenders = 1;
  while (contenders < most && contenders < std::ssize(moves) && moves[contenders].rank > tooLow)
    ++contenders;
  if (contenders == 1) return;

  // Step 2. Replace their ranks.
  int bestRank = -kHighestRank;
  for (Candidate& move : moves.first(contenders)) {
    move.rank = forecastReplies(childOf(node, move), draft, alpha, bestRank);
    bestRank = std::max(bestRank, move.rank);
  }
  sortByRank(moves.first(contenders));
}

// The rank of answering every reply. It gives up once that has fallen below `rankToBeat`.
int Searcher::forecastReplies(const Node& child, Draft draft, Scaled alpha, int rankToBeat) {
  if (child.moves == 0) return forecastAnswer(afterPass(child), alpha);
  CandidateList list;
  const std::span<Candidate> replies = candidates(child.position, child.moves, list);
  for (const Candidate& reply : replies) {
    table_.prefetch(child.position.played(reply.square, reply.flipped));
  }
  int rank = kHighestRank;
  for (const Candidate& reply : replies) {
    const Node next = childOf(child, reply);
    int answer = forecastAnswer(next, alpha);
    const HashEntry entry = table_.probe(next.position);
    if (entry.showsAbove(alpha, draft)) {
      answer += forecast_.proved;
    } else if (entry.showsAtMost(alpha, Draft::selective(0))) {
      answer -= forecast_.refuted;
    }
    rank = rankOfBoth(rank, answer, forecast_.negligible);
    if (rank < rankToBeat) break;
  }
  return rank;
}

// The rank of our cheapest move.
int Searcher::forecastAnswer(const Node& node, Scaled alpha) {
  CandidateList list;
  const std::span<Candidate> moves = candidates(node.position, node.moves, list);
  if (moves.empty()) return rankOfPass(node, alpha);
  rankOneByOne(node, moves, alpha, Scoring::EvaluateHopeful);
  return moves.front().rank;
}

// The ranker knows only moves, so a pass is ranked as one that turns nothing.
int Searcher::rankOfPass(const Node& node, Scaled alpha) {
  const Node passed = afterPass(node);
  Candidate pass{
      0, passed.moves, 0, 0, static_cast<std::uint8_t>(firstSquare(node.position.empties())), 0};
  const int empties = node.position.emptyCount();
  const BoardRows rows = boardRows(node.position, MoveLanes(std::span<Candidate>(&pass, 1)));
  const RankerSum sum(ranker_, empties, moverPatterns<kRankerPatterns>(passed.position), rows, 0);
  return sum.withScore(ranker_, evaluate(node), alpha).rank(ranker_, empties);
}

KAESHI_ISA_END
