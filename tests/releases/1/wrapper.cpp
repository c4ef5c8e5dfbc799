// Uses every class and member of release 1's <kaeshi/kaeshi.hpp>.
#include <kaeshi/kaeshi.hpp>

#include "../check.h"

namespace {

using namespace kaeshi;

void usePositions() {
  const Position start(0x0810000000, 0x1008000000, Color::Black);
  const Position next = start.played(parseMove("f5"));
  CHECK(start == Position() && next != start && Position(next.raw()) == Position::parse("f5"));
  CHECK(next.toMove() == Color::White && next.discs(Color::Black) == 0x3810000000);
  CHECK(start.legalMoves() == 0x102004080000 && Position::parse(PROBLEM).toString() == PROBLEM);
  CHECK(moveName(kPass) == "pass" && moveName(kNoMove) == "-");

  Game game = Game::parse("e6f4e3f6g5d6e7f5");
  game.play(34);
  CHECK(game.position().isOver() && game.position().finalScore() == -64);
  game.undo();
  CHECK(game.plyCount() == 8 && game.moves()[5] == Move{43} && game.positionAfter(0) == start);
  CHECK(Game(next).position() == next);
  try {
    Game().undo();
    CHECK(false);
  } catch (const Error& error) {
    CHECK(*static_cast<const std::runtime_error&>(error).what() != '\0');
  }
}

void useEngine() {
  // Members are given, and taken apart, by their order, as a user may.
  Engine engine(Options{1, 1, "weights.bin"});
  CHECK(engine.evaluate(Position::parse("e6")) == -0.875);
  const Position problem = Position::parse(PROBLEM);
  const Result solved = engine.solve(problem);
  auto [ownLines, nodes, seconds] = v1::Result(solved);
  const auto& [sameLines, sameNodes, sameSeconds] = solved;
  CHECK(ownLines.size() == sameLines.size() && nodes == sameNodes && seconds == sameSeconds);
  const auto& [move, score, proof, depth, pv] = solved.best();
  CHECK(move == 5 && score == 4 && proof == Proof::Exact && depth == 7 && pv.front() == 5);
  CHECK(solved.nodes > 0 && solved.seconds >= 0);
  CHECK(engine.search(problem, {Goal::Exact, 0, 0, 0, 0, 2}).lines.at(1).score == -2);
  CHECK(engine.search(problem, {Goal::Outcome}).best().proof >= Proof::Outcome);

  engine.clear();
  int reports = 0;
  const Stop stop;
  const Engine::OnProgress stopAtOnce = [&](const Result&) {
    ++reports;
    stop.request();
  };
  Limits limits{Goal::Analyze};
  limits.depth = 50;
  limits.nodes = limits.moves = 0;
  limits.seconds = limits.lines = 1;
  const Line line = engine.search(Position(), limits, stop, stopAtOnce).best();
  CHECK(reports > 0 && line.proof == Proof::Estimate && line.proof < Proof::Selective);
  CHECK(stop.raw() != nullptr);

  const KaeshiLine raw{5, KAESHI_PROOF_EXACT, 4, 7, 1, pv.data()};
  const KaeshiLine* lines = &raw;
  CHECK(Result(KaeshiResult{&lines, 1, 9, 0.5}).best().pv == std::vector<Move>{5});
}

}  // namespace

int main() {
  usePositions();
  useEngine();
  return puts("ok") < 0;
}
