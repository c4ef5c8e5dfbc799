#include "search/searcher.hpp"

#include "eval/network_forward.hpp"

KAESHI_ISA_BEGIN

std::unique_ptr<Worker> makeWorker(Team& team) { return std::make_unique<Searcher>(team); }

Searcher::Searcher(Team& team)
    : Worker(team),
      table_(team.table()),
      network_(team.weights().network()),
      policy_(team.weights().policy()),
      ranker_(team.weights().ranker()),
      forecast_(team.weights().forecast()),
      margins_(team.margins()),
      shallow_(ranker_, nodes_),
      evaluations_(std::size_t{1} << kEvaluationCacheBits) {}

void Searcher::clearCaches() {
  shallow_.clear();
  std::fill(evaluations_.begin(), evaluations_.end(), CachedEvaluation{});
}

Node Searcher::nodeOf(Position position) const {
  return {moverPatterns<kNetworkPatterns>(position), position, movesOf(position)};
}

Evaluation Searcher::evaluate(const Node& node) {
  const std::uint64_t hash = node.position.hash();
  const CachedEvaluation& cached = cachedEvaluation(hash);
  if (cached.check == checkOf(hash)) return {{cached.score}, {cached.spread}};
  const Evaluation fresh = evaluatePosition(network_, node.position, node.states, node.moves);
  remember(hash, fresh);
  return fresh;
}

std::span<Candidate> Searcher::evaluateMoves(Position position, CandidateList& list) {
  const Node node = nodeOf(position);
  const std::span<Candidate> moves = candidates(position, node.moves, list);
  rankByEvaluation(node, moves);
  return moves;
}

// All the children's rows are sent for before any is used, so that the waits overlap.
void Searcher::rankByEvaluation(const Node& node, std::span<Candidate> moves) {
  struct Waiting {
    NetworkStates states;
    AccessRows rows;
    std::uint64_t hash;
    Candidate* move;
  };
  std::array<Waiting, kSquares> waiting;
  std::size_t size = 0;
  for (Candidate& move : moves) {
    const Position child = node.position.played(move.square, move.flipped);
    const std::uint64_t hash = child.hash();
    if (cachedEvaluation(hash).check == checkOf(hash)) {
      move.rank = -cachedEvaluation(hash).score;
    } else if (move.replies == 0) [[unlikely]] {
      move.rank = -evaluate(childOf(node, move)).score.units;
    } else {
      Waiting& next = waiting[size++];
      next.states = moverPatternsAfter<kNetworkPatterns>(node.states, move.square, move.flipped);
      next.rows = fetchRows(network_, child, next.states, move.replies);
      next.hash = hash;
      next.move = &move;
    }
  }
  for (const auto& [states, rows, hash, move] : std::span(waiting).first(size)) {
    const Evaluation fresh = runNetwork(network_, node.position.emptyCount() - 1, states, rows);
    remember(hash, fresh);
    move->rank = -fresh.score.units;
  }
}

Scaled Searcher::searchLoopMove(const MoveLoop& loop, const Candidate& move) {
  if (!loop.draft.solves()) return searchMove(*loop.node, move, loop.draft.depth(), loop.alpha);
  return Scaled::fromDiscs(solveMove(*loop.node, move, loop.draft, loop.alpha.wholeDiscs()));
}

KAESHI_ISA_END
