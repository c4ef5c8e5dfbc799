#include "train/proof_costs.hpp"

#include <cmath>

#include "search/root_search.hpp"

namespace kaeshi::impl {
namespace {

// The proof is only sketched: of the nodes with the same number of empties, this many are followed.
constexpr std::size_t kSketchWidth = 24;

// How many of them are priced, on average. Each further empty doubles what that takes.
double pricedAt(int empties) {
  constexpr int kCheapEmpties = 13;
  return empties > Ranker::kMostEmpties ? 0
                                        : 10 * std::pow(0.4, std::max(empties - kCheapEmpties, 0));
}

}  // namespace

float ProofChoice::cheapestCut() const {
  float least = INFINITY;
  for (const Move& move : moves()) {
    if (move.cuts) least = std::min(least, move.nodes);
  }
  return least;
}

ProofSampler::ProofSampler(const std::shared_ptr<const Weights>& weights)
    : team_({.hashMegabytes = 1, .weights = weights}) {}

// The proving side answers every move of its opponent with the move that ranks first.
std::vector<ProofChoice> ProofSampler::sample(Position position, Random& random) {
  team_.clear();
  turn_ = 0;
  QuestionsByEmpties questions;
  const Question first = firstQuestion(position, random);
  addAnswersTo(first, questions);
  std::vector<ProofChoice> choices;
  for (int empties = position.emptyCount(); empties >= Ranker::kLeastEmpties; --empties) {
    std::vector<Question>& level = questions[empties];
    shuffle(level, random);
    level.resize(std::min(level.size(), kSketchWidth));
    // A level that only passes lead to holds few nodes of a real proof.
    const double share = (first.position.emptyCount() - empties) % 2 == 1 ? 1 : 0.1;
    auto toPrice = static_cast<int>(share * pricedAt(empties) + randomFraction(random));
    for (const Question& question : level) {
      Worker& worker = team_.leader();
      CandidateList list;
      const auto ranked =
          worker.rankForSolving(worker.nodeOf(question.position), question.alpha, list);
      addAnswersTo({play(question.position, ranked.front().square), -question.alpha}, questions);
      if (toPrice-- > 0) choices.push_back(price(question, ranked));
    }
  }
  return choices;
}

void ProofSampler::addAnswersTo(Question opponents, QuestionsByEmpties& questions) {
  const auto add = [&](Position next) {
    if (legalMoves(next) != 0) questions[next.emptyCount()].push_back({next, -opponents.alpha});
  };
  const Bitboard moves = legalMoves(opponents.position);
  if (moves == 0) add(opponents.position.passed());
  for (const Square move : SquaresOf(moves)) add(play(opponents.position, move));
}

// One whose answer is probably no: does any move beat the score, or any reply to the best move?
ProofSampler::Question ProofSampler::firstQuestion(Position position, Random& random) {
  constexpr int kGuessDepth = 6;
  team_.begin({});
  RootSearch root(team_, position, {});
  root.runIteration(Draft::midgame(kGuessDepth));
  constexpr int kMost = kMaxDiscScore - 2;
  const int score =
      std::clamp(2 * static_cast<int>(std::lround(root.best().score / 2)), -kMost, kMost);
  if (randomBelow(random, 2) == 0) return {position, score + 1};
  return {play(position, root.best().move), 1 - score};
}

ProofChoice ProofSampler::price(Question question, std::span<const Candidate> ranked) {
  constexpr int kMostWithoutCut = 3;
  ProofChoice choice{question.position, question.alpha};
  for (const Candidate& move : ranked.first(std::min(ranked.size(), choice.priced.size()))) {
    choice.priced[choice.size++] = priceMove(question, move.square);
    if (choice.size == kMostWithoutCut && std::isinf(choice.cheapestCut())) break;
  }
  return choice;
}

// What its siblings left behind would make a move look cheaper than it is. Turning the board hides
// that as well as clearing does, and costs far less.
ProofChoice::Move ProofSampler::priceMove(Question question, Square move) {
  turn_ = (turn_ + 1) % kSymmetries;
  const Position position = transform(question.position, turn_);
  Worker& worker = team_.leader();
  const Node node = worker.nodeOf(position);
  Candidate candidate = candidateFor(position, transformSquare(move, turn_));
  team_.begin({});
  const MoveLoop loop{&node, {&candidate, 1}, Draft::exact(), Scaled::fromDiscs(question.alpha)};
  const bool cuts = worker.runMoveLoop(loop, 0).score > loop.alpha;
  worker.flushNodes();
  const Evaluation reply = question.position.emptyCount() >= Ranker::kNetworkEmpties
                               ? worker.evaluate(worker.nodeOf(play(question.position, move)))
                               : Evaluation{};
  return {static_cast<std::uint8_t>(move),
          cuts,
          static_cast<float>(team_.nodes() + 1),
          {-reply.score, reply.spread}};
}

}  // namespace kaeshi::impl
