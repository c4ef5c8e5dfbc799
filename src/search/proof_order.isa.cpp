// Orders the solver's moves from Ranker::kNetworkEmpties up. Nearly always several moves would
// cut, so the aim is the one whose proof is smallest, not the one that scores best. A rank falls
// with the logarithm of the size expected of that proof.

#include "search/searcher.hpp"

KAESHI_ISA_BEGIN

namespace {

constexpr int kWipeOutRank = 1 << 20;

// The rank of having to make both proofs. Adding sizes takes a smooth minimum of their ranks.
int rankOfBoth(int first, int second) {
  const int nearness = std::max(0, tuning::kNegligibleRank - std::abs(first - second));
  return std::min(first, second) - nearness * nearness / (4 * tuning::kNegligibleRank);
}

}  // namespace

std::span<Candidate> Searcher::rankForSolving(const Node& node, int alpha, CandidateList& list) {
  const std::span<Candidate> moves = candidates(node.position, node.moves, list);
  if (node.position.emptyCount() >= Ranker::kNetworkEmpties) {
    rankByProofCost(node, moves, Draft::exact(), Scaled::fromDiscs(alpha));
  }
  return moves;
}

void Searcher::rankByProofCost(const Node& node, std::span<Candidate> moves, Draft draft,
                               Scaled bound) {
  const int empties = node.position.emptyCount();
  const Scrutiny scrutiny = empties >= tuning::kLookaheadEmpties  ? Scrutiny::SearchAll
                            : empties >= tuning::kScoreAllEmpties ? Scrutiny::ScoreAll
                                                                  : Scrutiny::ScoreHopeful;
  const Scaled best = rankOneByOne(node, moves, bound, scrutiny);
  // Where no move will cut, all are searched and their order hardly matters.
  const bool mayCut = best >= bound - Scaled::fromDiscs(tuning::kForecastDiscs);
  if (empties >= tuning::kForecastEmpties && mayCut) reorderByForecast(node, moves, draft, bound);
}

// Sorts the moves, and returns the best score seen.
Scaled Searcher::rankOneByOne(const Node& node, std::span<Candidate> moves, Scaled bound,
                              Scrutiny scrutiny) {
  const int empties = node.position.emptyCount();
  const RankerStates states = moverPatterns<kRankerPatterns>(node.position);
  for (Candidate& move : moves) {
    const Position child = node.position.played(move.square, move.flipped);
    const RankerStates after =
        moverPatternsAfter<kRankerPatterns>(states, move.square, move.flipped);
    move.rank = child.player == 0 ? kWipeOutRank
                                  : rankByBoard(ranker_, empties, child, after, move.square,
                                                move.flipped, move.replies);
  }
  nodes_ += moves.size();
  sortByRank(moves);

  // No move is much better than its position, so the network can be spared those that rank too low
  // on the board to come first.
  const auto [ownScore, ownSpread] = evaluate(node);
  const Scaled hope{ownSpread.units * tuning::kHopePercent / 100};
  const int mostByScore = rankByScore(empties, {ownScore + hope, ownSpread}, bound);
  const int unscored = rankByScore(empties, {ownScore - ownSpread, ownSpread}, bound);
  int bestRank = INT32_MIN;
  Scaled bestScore = -kBeyondScores;
  for (Candidate& move : moves) {
    if (scrutiny == Scrutiny::ScoreHopeful && move.rank + mostByScore < bestRank) {
      move.rank += unscored;
      continue;
    }
    const Evaluation evaluation = scoreForRanking(childOf(node, move), bound, scrutiny);
    move.rank += rankByScore(empties, evaluation, bound);
    bestRank = std::max(bestRank, move.rank);
    bestScore = std::max(bestScore, evaluation.score);
  }
  sortByRank(moves);
  return bestScore;
}

int Searcher::rankByScore(int empties, Evaluation evaluation, Scaled bound) const {
  int rank = 0;
  for (const int row : Ranker::networkRows(evaluation.score - bound, evaluation.spread)) {
    rank += ranker_.features[Ranker::stageOf(empties)][row];
  }
  return rank;
}

// For the side that has just moved. Where the subtree is large, a short search repays its cost.
Evaluation Searcher::scoreForRanking(const Node& child, Scaled bound, Scrutiny scrutiny) {
  constexpr int kMostLookahead = 8;
  const Scaled hopeless = bound - Scaled::fromDiscs(tuning::kHopelessDiscs);
  const auto [reply, spread] = evaluate(child);
  if (scrutiny != Scrutiny::SearchAll || -reply <= hopeless) return {-reply, spread};
  const int surplus = child.position.emptyCount() + 1 - tuning::kLookaheadEmpties;
  const int depth = std::min(1 + surplus / tuning::kEmptiesPerLookaheadPly, kMostLookahead);
  return {-searchWindow(child, depth, -kBeyondScores, -hopeless), spread};
}

// Ranks the leading moves again, by what it will take to answer each reply to them.
void Searcher::reorderByForecast(const Node& node, std::span<Candidate> moves, Draft draft,
                                 Scaled bound) {
  const int empties = node.position.emptyCount();
  const int surplus = empties - tuning::kForecastEmpties;
  const int most = tuning::kForecastMoves + surplus / tuning::kEmptiesPerForecastMove;
  const int floor = moves.front().rank - tuning::kForecastGap - tuning::kGapPerEmpty * surplus;
  int leaders = 1;
  while (leaders < most && leaders < std::ssize(moves) && moves[leaders].rank > floor) ++leaders;
  if (leaders == 1) return;

  // A rank that came from a search knows things that the forecast does not.
  const int keptPercent = empties >= tuning::kLookaheadEmpties ? tuning::kKeptRankPercent : 0;
  int bestRank = -kWipeOutRank;
  for (Candidate& move : moves.first(leaders)) {
    const int kept = move.rank * keptPercent / 100;
    move.rank = kept + forecastReplies(childOf(node, move), draft, bound, bestRank - kept);
    bestRank = std::max(bestRank, move.rank);
  }
  sortByRank(moves.first(leaders));
}

// The rank of answering every reply, or any rank below `floor` once that is certain.
int Searcher::forecastReplies(const Node& child, Draft draft, Scaled bound, int floor) {
  if (child.moves == 0) return forecastAnswer(afterPass(child), bound);
  CandidateList list;
  const std::span<Candidate> replies = candidates(child.position, child.moves, list);
  for (const Candidate& reply : replies) {
    table_.prefetch(child.position.played(reply.square, reply.flipped));
  }
  int rank = kWipeOutRank;
  for (const Candidate& reply : replies) {
    const Node next = childOf(child, reply);
    int answer = forecastAnswer(next, bound);
    const HashEntry entry = table_.probe(next.position);
    if (entry.showsAbove(bound, draft)) {
      answer += tuning::kProvedRank;
    } else if (entry.showsAtMost(bound, Draft::selective(0))) {
      answer -= tuning::kRefutedRank;
    }
    rank = rankOfBoth(rank, answer);
    if (rank < floor) break;
  }
  return rank;
}

int Searcher::forecastAnswer(const Node& node, Scaled bound) {
  if (node.moves == 0) return rankByScore(node.position.emptyCount(), evaluate(node), bound);
  CandidateList list;
  const std::span<Candidate> moves = candidates(node.position, node.moves, list);
  rankOneByOne(node, moves, bound, Scrutiny::ScoreHopeful);
  return moves.front().rank;
}

KAESHI_ISA_END
