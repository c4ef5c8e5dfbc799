#include "train/proof_costs.hpp"

#include <cmath>
#include <numeric>

#include "search/root_search.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kLowestCutsPerProof = 32;  // each further empty has half as many
constexpr std::size_t kWalkStartsPerProof = 24;

bool isChoice(const ProofChoice& choice) {
  return choice.moves.size() > 1 && std::ranges::any_of(choice.moves, &ProofChoice::Move::cuts);
}

template <typename Item>
void keepRandom(std::vector<Item>& items, std::size_t most, Random& random) {
  shuffle(items, random);
  items.resize(std::min(items.size(), most));
}

float totalNodes(const ProofChoice& choice) {
  float sum = 0;
  for (const ProofChoice::Move& move : choice.moves) sum += move.nodes;
  return std::min(choice.cheapestCut(), sum);
}

// Nodes drawn evenly matter more the dearer they are; the root tames the heavy tail.
float weightOfEvenDraw(const ProofChoice& choice) {
  return std::sqrt(totalNodes(choice) / std::ldexp(1.0F, choice.position.emptyCount() - 4));
}

}  // namespace

float ProofChoice::cheapestCut() const {
  float least = INFINITY;
  for (const Move& move : moves) {
    if (move.cuts) least = std::min(least, move.nodes);
  }
  return least;
}

ProofSampler::ProofSampler(const std::shared_ptr<const Weights>& weights)
    : prover_({.hashMegabytes = 4, .weights = weights}),
      pricer_({.hashMegabytes = 1, .weights = weights}) {}

std::vector<ProofChoice> ProofSampler::sample(Position position, Random& random) {
  prover_.clear();
  turn_ = 0;
  prover_.begin({});
  RootSearch root(prover_, position, {.goal = Goal::Exact});
  root.runIteration(Draft::midgame(4));
  root.runIteration(Draft::exact());
  const auto score = static_cast<int>(root.result().best().score);

  QuestionsByEmpties cuts;
  std::vector<Question> edge;
  for (const int alpha : {score - 1, score + 1}) {
    for (const Square move :
         SquaresOf(alpha < score ? bit(root.result().best().move) : legalMoves(position))) {
      if (std::abs(alpha) < kMaxDiscScore)
        collectUpperTree({play(position, move), -alpha}, cuts, edge);
    }
  }
  std::vector<ProofChoice> choices;
  for (int empties = Ranker::kNetworkEmpties; empties < position.emptyCount(); ++empties) {
    const int height = std::min(empties - Ranker::kNetworkEmpties, 16);
    keepRandom(cuts[empties], std::max<std::size_t>(kLowestCutsPerProof >> height, 1), random);
    for (const Question& question : cuts[empties]) {
      ProofChoice choice = price(question);
      choice.weight = weightOfEvenDraw(choice);
      if (isChoice(choice)) choices.push_back(std::move(choice));
    }
  }
  keepRandom(edge, kWalkStartsPerProof, random);
  for (const Question& question : edge) {
    const int walks = static_cast<int>(std::lround(3 * weightOfEvenDraw(price(question))));
    walkLowerTree(question, std::clamp(walks, 1, 12), random, choices);
  }
  return choices;
}

// The proof's upper part is still in the hash table; `edge` gets the nodes just below it.
void ProofSampler::collectUpperTree(Question question, QuestionsByEmpties& cuts,
                                    std::vector<Question>& edge) {
  if (isGameOver(question.position)) return;
  if (mustPass(question.position)) question = {question.position.passed(), -question.alpha};
  const auto [position, alpha] = question;
  if (position.emptyCount() < Ranker::kNetworkEmpties) return edge.push_back(question);
  const HashEntry entry = prover_.table().probe(position);
  if (entry.showsAbove(Scaled::fromDiscs(alpha), Draft::exact())) {
    cuts[position.emptyCount()].push_back(question);
    collectUpperTree({play(position, entry.move()), -alpha}, cuts, edge);
  } else if (entry.showsAtMost(Scaled::fromDiscs(alpha), Draft::exact())) {
    for (const Square move : SquaresOf(legalMoves(position))) {
      collectUpperTree({play(position, move), -alpha}, cuts, edge);
    }
  }
}

// Each walk goes on to one child, and to a costly one most often.
void ProofSampler::walkLowerTree(Question question, int walks, Random& random,
                                 std::vector<ProofChoice>& choices) {
  if (question.position.emptyCount() < Ranker::kLeastEmpties || isGameOver(question.position))
    return;
  if (mustPass(question.position)) question = {question.position.passed(), -question.alpha};
  ProofChoice choice = price(question);
  choice.weight = std::sqrt(static_cast<float>(walks));
  const bool cuts = std::ranges::any_of(choice.moves, &ProofChoice::Move::cuts);
  std::vector<float> chances;
  for (const ProofChoice::Move& move : choice.moves) {
    // The solver usually finds a cheap cut, though not always the cheapest.
    const float whenCutting = move.cuts ? 1 / std::pow(move.nodes, 2.0F) : 0;
    chances.push_back(cuts ? whenCutting : move.nodes);
  }
  std::partial_sum(chances.begin(), chances.end(), chances.begin());
  std::vector<int> walksInto(chances.size());
  for (int i = 0; i < walks; ++i) {
    const auto drawn = static_cast<float>(randomFraction(random)) * chances.back();
    ++walksInto[std::upper_bound(chances.begin(), chances.end() - 1, drawn) - chances.begin()];
  }
  for (std::size_t i = 0; i < walksInto.size(); ++i) {
    if (walksInto[i] == 0) continue;
    const Question next{play(question.position, choice.moves[i].square), -question.alpha};
    walkLowerTree(next, walksInto[i], random, choices);
  }
  if (isChoice(choice)) choices.push_back(std::move(choice));
}

ProofChoice ProofSampler::price(Question question) {
  ProofChoice choice{question.position, question.alpha, 1, {}};
  for (const Square move : SquaresOf(legalMoves(question.position))) {
    choice.moves.push_back(priceMove(question, move));
  }
  return choice;
}

// What an earlier search left behind would make a move look cheaper than it is. Turning the board
// hides that as well as clearing does, and costs far less.
ProofChoice::Move ProofSampler::priceMove(Question question, Square move) {
  if (turn_ == 0) pricer_.clear();
  const Position position = transform(question.position, turn_);
  const Square square = transformSquare(move, turn_);
  turn_ = (turn_ + 1) % kSymmetries;

  Worker& worker = pricer_.leader();
  const Node node = worker.nodeOf(position);
  Candidate candidate = candidateFor(position, square);
  pricer_.begin({});
  const MoveLoop loop{&node, {&candidate, 1}, Draft::exact(), Scaled::fromDiscs(question.alpha)};
  const bool cuts = worker.runMoveLoop(loop, 0).score > loop.alpha;
  worker.flushNodes();
  const Evaluation reply = question.position.emptyCount() >= Ranker::kNetworkEmpties
                               ? worker.evaluate(worker.nodeOf(play(position, square)))
                               : Evaluation{};
  return {move, cuts, static_cast<float>(pricer_.nodes() + 1), {-reply.score, reply.spread}};
}

}  // namespace kaeshi::impl
