#include "train/labelled_games.hpp"

#include <algorithm>
#include <cmath>

#include "search/root_search.hpp"

namespace kaeshi::impl {
namespace {

// Search seldom rests on the evaluation of a position with this many empties, so it gets less work.
constexpr int kOpeningEmpties = 44;

// How much of a label comes from the next position's label, and not from its own search. A player
// that sees only one ply errs too much for the rest of its game to say a lot.
double carriedShare(const Advice& advice) { return advice.depth == 1 ? 0.6 : 0.8; }
// Its games are cheap, though, so more of them can go to positions off the best line.
double chanceOfRival(const Advice& advice) { return advice.depth == 1 ? 0.25 : 0.1; }

struct Step {
  Position position;
  Advice advice;
  bool followed;  // the best move was played
  bool sameMoverNext;
};

// A side that leads errs more often, which keeps most games close, as those that matter are.
double chanceOfRandomMove(double score, bool keptClose) {
  constexpr double kClearLead = 5;
  if (!keptClose) return 0.1;
  return score > kClearLead ? 0.35 : 0.04;
}

// Search has to tell the best move from its rivals, so the network must know those as well.
Square rivalMove(std::span<const Candidate> moves, Random& random) {
  constexpr int kMostLuck = Scaled::fromDiscs(16).units;
  std::pair<int, Square> luckiest{INT32_MIN, kNoMove};
  for (const Candidate& move : moves) {
    luckiest = std::max(luckiest, {move.rank + randomBelow(random, kMostLuck), move.square});
  }
  return luckiest.second;
}

Square wanderingMove(Position position, const Advice& advice, bool keptClose, Random& random) {
  if (randomFraction(random) < chanceOfRandomMove(advice.score, keptClose)) {
    return randomSquare(random, legalMoves(position));
  }
  const bool strays = !advice.moves.empty() && randomFraction(random) < chanceOfRival(advice);
  return strays ? rivalMove(advice.moves, random) : advice.move;
}

Position variedStart(Random& random) {
  const bool late = randomBelow(random, 5) == 0;
  const int plies = late ? 12 + randomBelow(random, 28) : 1 + randomBelow(random, 12);
  return randomPosition(random, Position::start().emptyCount() - plies);
}

// Where a new game leaves the one whose samples these are: any move, in its first half.
std::optional<Position> branchOff(std::span<const Sample> game, Random& random) {
  const int empties = kOpeningEmpties - randomBelow(random, 16);
  for (const Sample& sample : game) {
    const Position position = sample.position();
    if (position.emptyCount() == empties) {
      return play(position, randomSquare(random, legalMoves(position)));
    }
  }
  return std::nullopt;
}

}  // namespace

NetworkAdviser::NetworkAdviser(const EngineOptions& engine, int depth, int solveEmpties)
    : team_(engine), depth_(depth), solveEmpties_(solveEmpties) {}

Advice NetworkAdviser::operator()(Position position) {
  // If solving always began with the same side, the other would always make the last mistake, and
  // every label would count it against that side.
  const int later = static_cast<int>(position.hash() >> 63);
  const int empties = position.emptyCount();
  const int depth = empties >= kOpeningEmpties ? 1 : depth_;
  const bool solves = empties <= std::max(solveEmpties_ - later, depth);

  const std::span<const Candidate> moves = team_.leader().evaluateMoves(position, list_);
  const Candidate& first = *std::ranges::max_element(moves, {}, &Candidate::rank);
  if (depth == 1 && !solves)
    return {first.square, Scaled{first.rank}.discs(), false, depth_, moves};
  team_.begin({});
  RootSearch root(team_, position, {});
  root.runIteration(solves ? Draft::exact() : Draft::midgame(depth));
  return {root.best().move, root.best().score, solves, depth_, moves};
}

void playLabelledGame(Position position, const Adviser& advise, Random& random, int game,
                      std::vector<Sample>& samples) {
  const bool keptClose = randomBelow(random, 3) != 0;
  // Search seldom evaluates the very last positions, so few games go on to record them.
  const int lastEmpties = randomBelow(random, 8) == 0 ? 1 : 9;
  std::vector<Step> steps;
  steps.reserve(position.emptyCount());
  if (mustPass(position)) position = position.passed();
  while (legalMoves(position) != 0 && position.emptyCount() >= lastEmpties) {
    const Advice advice = advise(position);
    const Square move = wanderingMove(position, advice, keptClose, random);
    const Position next = play(position, move);
    steps.push_back({position, advice, move == advice.move, mustPass(next)});
    position = steps.back().sameMoverNext ? next.passed() : next;
  }
  std::optional<double> nextLabel;
  if (isGameOver(position)) nextLabel = position.finalScore();
  std::ranges::reverse(steps);
  for (const Step& step : steps) {
    double label = step.advice.score;
    if (nextLabel && step.followed && !step.advice.exact) {
      label +=
          carriedShare(step.advice) * ((step.sameMoverNext ? *nextLabel : -*nextLabel) - label);
    }
    samples.push_back({step.position.player, step.position.opponent,
                       static_cast<std::int16_t>(std::lround(label * Scaled::kPerDisc)),
                       static_cast<std::uint16_t>(game)});
    nextLabel = label;
  }
}

// Each game has branches, since the later positions are the harder ones to learn.
std::vector<Sample> playBatch(const Adviser& advise, Random& random, int games) {
  constexpr int kBranches = 2;
  std::vector<Sample> samples;
  for (int game = 0; game < games; ++game) {
    const std::size_t first = samples.size();
    playLabelledGame(variedStart(random), advise, random, game, samples);
    const std::size_t length = samples.size() - first;
    for (int branch = 0; branch < kBranches; ++branch) {
      if (const auto start = branchOff(std::span(samples).subspan(first, length), random)) {
        playLabelledGame(*start, advise, random, game, samples);
      }
    }
  }
  return samples;
}

}  // namespace kaeshi::impl
