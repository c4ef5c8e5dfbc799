// bench_proof EMPTIES COUNT: where a solve's nodes go, and how many a proof would take whose
// cutting moves were chosen with hindsight. The positions come from level games.

#include <fmt/core.h>

#include <map>
#include <set>

#include "runtime/native_engine.hpp"
#include "search/balanced_start.hpp"
#include "search/iterations.hpp"
#include "search/root_search.hpp"

namespace kaeshi::impl {
namespace {

// Is the score above alpha?
using Question = std::pair<Position, int>;

struct Answer {
  bool cuts = false;
  std::uint64_t nodes = 1;
  Square move = kNoMove;
};

// Asks the solver itself.
Answer ask(Team& team, Question question) {
  Worker& worker = team.leader();
  const Node node = worker.nodeOf(question.first);
  CandidateList list;
  const std::span<Candidate> moves = worker.rankForSolving(node, question.second, list);
  team.begin({});
  const MoveLoop loop{&node, moves, Draft::exact(), Scaled::fromDiscs(question.second)};
  const BestMove best = worker.runMoveLoop(loop, 0);
  worker.flushNodes();
  return {best.score > loop.alpha, team.nodes() + 1, best.move};
}

// Finds, of the first few moves that cut, the one with the smallest proof, and so on all the way
// down to the last empties, which the solver proves in its own way.
class Hindsight {
 public:
  explicit Hindsight(int choices) : choices_(choices) {}

  // What the two share is counted once, as the solver's tables would have it.
  std::uint64_t nodesToProve(std::span<const Question> questions) {
    for (const Question& question : questions) choose(question);
    team_.clear();
    std::uint64_t nodes = 0;
    for (const Question& question : questions) nodes += replay(question);
    return nodes;
  }

 private:
  static constexpr int kLeftToSolver = 8;

  static Question after(Question question, Square move) {
    return {play(question.first, move), -question.second};
  }

  Answer choose(Question question) {
    const auto [position, alpha] = question;
    if (isGameOver(position)) return {position.finalScore() > alpha};
    if (mustPass(position)) {
      const Answer reply = choose(after(question, kPass));
      return {!reply.cuts, reply.nodes + 1};
    }
    if (const auto known = answers_.find(question); known != answers_.end()) return known->second;
    if (position.emptyCount() <= kLeftToSolver) return answers_[question] = ask(team_, question);
    Answer fallsShort;
    Answer cheapest{true, UINT64_MAX};
    int found = 0;
    CandidateList list;
    Worker& worker = team_.leader();
    for (const Candidate& move : worker.rankForSolving(worker.nodeOf(position), alpha, list)) {
      const Answer reply = choose(after(question, move.square));
      fallsShort.nodes += reply.nodes;
      if (!reply.cuts && reply.nodes < cheapest.nodes)
        cheapest = {true, reply.nodes + 1, move.square};
      if ((found > 0 || !reply.cuts) && ++found == choices_) break;
    }
    return answers_[question] = found > 0 ? cheapest : fallsShort;
  }

  std::uint64_t replay(Question question) {
    const Position position = question.first;
    if (isGameOver(position) || !replayed_.insert(question).second) return 1;
    if (mustPass(position)) return 1 + replay(after(question, kPass));
    if (position.emptyCount() <= kLeftToSolver) return ask(team_, question).nodes;
    const Answer answer = answers_.at(question);
    std::uint64_t nodes = 1;
    for (const Square move : SquaresOf(answer.cuts ? bit(answer.move) : legalMoves(position))) {
      nodes += replay(after(question, move));
    }
    return nodes;
  }

  int choices_;
  Team team_{nativeOptions({.hashMegabytes = 0})};
  std::map<Question, Answer> answers_;
  std::set<Question> replayed_;
};

Position levelPosition(Engine& engine, Random& random, int empties) {
  while (true) {
    Position position = Position::start();
    for (const Square move : balancedStart(engine, random, 12)) position = play(position, move);
    while (position.emptyCount() > empties && !isGameOver(position)) {
      position = play(position, engine.search(position, {.depth = 6}).best().move);
    }
    if (legalMoves(position) != 0) return position;
  }
}

void reportProofs(int empties, int count) {
  Engine player(nativeOptions({.hashMegabytes = 1}));
  Team team(nativeOptions({.hashMegabytes = 32}));
  Random random(1);
  double guessing = 0;
  double selective = 0;
  double exact = 0;
  double withFirstCuts = 0;
  double withCheapestCuts = 0;
  int rightGuesses = 0;
  for (int i = 0; i < count; ++i) {
    const Position position = levelPosition(player, random, empties);
    const Limits limits{.goal = Goal::Exact};
    team.clear();
    RootSearch root(team, position, limits);
    double guess = 0;
    for (const Draft draft : iterationsFor(limits, empties)) {
      guess = root.best().score;
      team.begin({});
      root.runIteration(draft);
      team.leader().flushNodes();
      (draft == Draft::exact() ? exact : (draft.solves() ? selective : guessing)) +=
          static_cast<double>(team.nodes());
    }
    const auto score = static_cast<int>(root.best().score);
    // Only the two windows beside the score are asked if the guess is the score, or one step above.
    rightGuesses += static_cast<int>(guess >= score - 1 && guess < score + 3);
    const std::array<Question, 2> questions{{{position, score - 1}, {position, score + 1}}};
    withFirstCuts += static_cast<double>(Hindsight(1).nodesToProve(questions));
    withCheapestCuts += static_cast<double>(Hindsight(3).nodesToProve(questions));
  }
  const double all = guessing + selective + exact;
  fmt::print("{} positions of {} empties, {:.0f} nodes each; {} needed no third window\n", count,
             empties, all / count, rightGuesses);
  const auto row = [&](const char* name, double nodes) {
    fmt::print("| {} | {:.1f}% |\n", name, 100 * nodes / all);
  };
  row("guessing the score", guessing);
  row("selective solves", selective);
  row("the exact solve", exact);
  row("a proof with the first move that cuts", withFirstCuts);
  row("a proof with the cheapest of that move and the next two", withCheapestCuts);
}

}  // namespace
}  // namespace kaeshi::impl

int main(int argc, char** argv) {
  if (argc != 3) {
    fmt::print(stderr, "usage: bench_proof EMPTIES COUNT\n");
    return 2;
  }
  kaeshi::impl::reportProofs(std::stoi(argv[1]), std::stoi(argv[2]));
}
