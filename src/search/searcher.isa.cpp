#include "search/searcher.hpp"

#include "eval/network_forward.hpp"

KAESHI_ISA_BEGIN

std::unique_ptr<Worker> makeWorker(Team& team) { return std::make_unique<Searcher>(team); }

Searcher::Searcher(Team& team)
    : Worker(team),
      table_(team.table()),
      network_(team.weights().network()),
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
  CachedEvaluation& cached = cachedEvaluation(hash);
  const auto check = static_cast<std::uint32_t>(hash >> 16) | 1;
  if (cached.check == check) return {{cached.score}, {cached.spread}};
  const Evaluation fresh = evaluatePosition(network_, node.position, node.states, node.moves);
  cached = {check, static_cast<std::int16_t>(fresh.score.units),
            static_cast<std::int16_t>(fresh.spread.units)};
  return fresh;
}

Scaled Searcher::searchLoopMove(const MoveLoop& loop, const Candidate& move) {
  if (!loop.draft.solves()) return searchMove(*loop.node, move, loop.draft.depth(), loop.alpha);
  return Scaled::fromDiscs(solveMove(*loop.node, move, loop.draft, loop.alpha.wholeDiscs()));
}

KAESHI_ISA_END
