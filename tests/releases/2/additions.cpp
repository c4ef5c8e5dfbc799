// Uses every class and member that release 2 added to <kaeshi/kaeshi.hpp>.
#include <kaeshi/kaeshi.hpp>

#include "../check.h"

int main() {
  using namespace kaeshi;
  const Position problem = Position::parse(PROBLEM);
  v2::Engine engine(Options{1, 1, "weights.bin"});
  const v2::Result solved = engine.solve(problem);
  CHECK(solved.exact() && solved.proof == Proof::Exact && solved.depth == 7);
  CHECK(solved.lowerBound == 4 && solved.upperBound == 4);
  const Result rough = engine.search(Position(), {Goal::Analyze, 2});
  CHECK(!rough.exact() && rough.depth == 2 && rough.lowerBound == -64 && rough.upperBound == 64);

  Level top(kTopLevel, 1);
  CHECK(top.move(problem) == parseMove("f1") && top.rating() > Level(1, 1).rating());
  const Stop stop;
  stop.request();
  CHECK(top.move(Position::parse("e6f4e3f6g5d6e7f5c5"), stop) == kNoMove);
  return puts("ok") < 0;
}
