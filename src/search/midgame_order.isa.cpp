// Which of a midgame node's moves are searched, in what order, and how deeply.

#include "search/searcher.hpp"

KAESHI_ISA_BEGIN

// The policy's move, if its static score nearly beats alpha; else kNoMove. When that move cuts, the
// others need never be evaluated.
Square Searcher::guessCut(const Node& node, Scaled alpha) {
  if (evaluate(node).score <= alpha) return kNoMove;
  const Square move = Promises(policy_, node).best();
  const Scaled score = -evaluate(childOf(node, candidate(node.position, move))).score;
  return score > alpha - Scaled{tuning::kGuessShortfall} ? move : kNoMove;
}

// Sorts the moves by the network's score, their promise, and how few replies they allow. Each keeps
// the first two in its `score`.
std::span<Candidate> Searcher::rankForMidgame(const Node& node, const Promises& promises,
                                              Bitboard moves, int depth, CandidateList& list) {
  const std::span<Candidate> ranked = candidates(node.position, moves, list);
  for (const Candidate& move : ranked) {
    const Position child = node.position.played(move.square, move.flipped);
    prefetchEvaluation(child);
    if (depth > 2) table_.prefetch(child);
  }
  rankByEvaluation(node, ranked);
  nodes_ += ranked.size();
  for (Candidate& move : ranked) {
    move.rank -= promises.gapOf(move.square) * tuning::kPromiseWorth / Policy::kOne;
    move.score = static_cast<std::int16_t>(move.rank);
    if (depth > 2) move.rank -= tuning::kReplyCost * count(move.replies);
  }
  sortByRank(ranked);
  return ranked;
}

// The moves that a null-window node goes on to after the one that it has `tried`, if any.
std::span<Candidate> Searcher::selectMoves(const Node& node, Square tried, int depth, Scaled alpha,
                                           CandidateList& list) {
  // Step 1. Policy pruning: a move of too little promise is not even evaluated.
  const auto [score, spread] = evaluate(node);
  const Promises promises(policy_, node);
  const Bitboard others = node.moves & ~(tried == kNoMove ? 0 : bit(tried));
  const std::span<Candidate> moves =
      rankForMidgame(node, promises, promises.hopeful(others, depth, score - alpha), depth, list);

  // Step 2. Late-move reductions, in 256ths of a ply. The node's part is larger where the network
  // is sure of itself. The move's part grows with its place, its shortfall and the replies to it.
  constexpr int kMostDepth = 16;
  const int plies = std::min(depth, kMostDepth);
  const int ofNode = tuning::kReductionBase + tuning::kReductionPerPly * plies -
                     tuning::kReductionPerSpread * spread.units / Scaled::kPerDisc;
  const int scale = 192 + tuning::kReductionScalePerPly * plies;
  const int most = std::min(depth - 1, depth * tuning::kMostReductionPercent / 100);
  for (int i = tried == kNoMove ? 2 : 1; i < std::ssize(moves); ++i) {
    const int shortfall = std::max(0, alpha.units - moves[i].score);
    const int ofMove =
        (tuning::kReductionPerMove * i + tuning::kReductionPerDisc * shortfall / Scaled::kPerDisc) *
            scale / 256 +
        tuning::kReductionPerReply * count(moves[i].replies);
    moves[i].reduction = static_cast<std::uint8_t>(std::clamp((ofNode + ofMove) / 256, 0, most));
  }
  return moves;
}

KAESHI_ISA_END
