#include <thread>

#include "core/symmetry.hpp"
#include "runtime/native_engine.hpp"
#include "support/array_board.hpp"
#include "support/positions.hpp"
#include "support/solving.hpp"

namespace kaeshi::impl {
namespace {

KAESHI_SUITE_ON_EVERY_PATH(Solver);

const std::vector<Limits> kSolvingRequests{{.goal = Goal::Exact},
                                           {.goal = Goal::Outcome},
                                           {.goal = Goal::Analyze},
                                           {.goal = Goal::Exact, .lines = 2},
                                           {.goal = Goal::Outcome, .lines = 2},
                                           {.goal = Goal::Exact, .lines = kEveryMove},
                                           {.goal = Goal::Outcome, .lines = kEveryMove}};

const Limits& anyRequest(Random& random) {
  return kSolvingRequests[random() % kSolvingRequests.size()];
}

// From 1 to 8 threads, with tables from a few entries, where everything collides, to ample.
std::vector<Engine> assortedEngines(CpuPath path) {
  std::vector<Engine> engines;
  engines.reserve(8);
  for (int threads = 1; threads <= 8; ++threads) {
    const std::size_t megabytes = threads % 2 == 0 ? 0 : threads / 2 + 1;
    engines.emplace_back(
        nativeOptions({.threads = threads, .hashMegabytes = megabytes, .cpu = path}));
  }
  return engines;
}

TEST(PlainSolver, AgreesWithMinimaxOnAnArrayBoard) {
  Random random(1);
  for (int i = 0; i < scaledRounds(400); ++i) {
    const Position position = anyPosition(random, i % 8);
    ASSERT_EQ(plainSolve(position), ArrayBoard(position).minimax(ArrayBoard::kMover))
        << toString(Board{position});
  }
}

// The last empties have routines of their own, whose rare cases take many boards to meet.
TEST_P(Solver, IsRightOnTheLastEmpties) {
  Random random(2);
  Engine engine(nativeOptions({.hashMegabytes = 1, .cpu = GetParam()}));
  for (int i = 0; i < scaledRounds(5000); ++i) {
    const Position position = anyPosition(random, i % 10);
    const Limits& limits = anyRequest(random);
    ASSERT_TRUE(
        solves(position, limits, engine.search(position, limits), plainMoveScores(position)));
  }
}

TEST_P(Solver, IsRightOnAnyThreadsAndTableWhateverWasAskedBefore) {
  Random random(3);
  std::vector<Engine> engines = assortedEngines(GetParam());
  for (int i = 0; i < scaledRounds(80); ++i) {
    const Position position = anyPosition(random, 9 + i % 5);
    const MoveScores truth = plainMoveScores(position);
    Engine& engine = engines[i % engines.size()];
    for (int again = 0; again < 4; ++again) {
      const Limits& limits = anyRequest(random);
      ASSERT_TRUE(solves(position, limits, engine.search(position, limits), truth));
    }
  }
}

// Estimates, bounds and stopped searches all leave entries behind for the positions near by.
TEST_P(Solver, IsRightAfterUnfinishedSearchesOfTheSameGame) {
  Random random(4);
  Engine engine(nativeOptions({.threads = 2, .hashMegabytes = 1, .cpu = GetParam()}));
  for (int game = 0; game < scaledRounds(20); ++game) {
    for (Position position = anyPosition(random, 12); !isGameOver(position);) {
      engine.search(position, {.depth = 1 + randomBelow(random, 8)});
      engine.search(position, {.goal = Goal::Exact, .nodes = 1 + random() % 5000});
      const Limits& limits = anyRequest(random);
      ASSERT_TRUE(
          solves(position, limits, engine.search(position, limits), plainMoveScores(position)));
      position =
          play(position, mustPass(position) ? kPass : randomSquare(random, legalMoves(position)));
    }
  }
}

TEST_P(Solver, ChoosesOnlyAmongTheMovesAllowed) {
  Random random(5);
  Engine engine(nativeOptions({.hashMegabytes = 1, .cpu = GetParam()}));
  for (int i = 0; i < scaledRounds(100); ++i) {
    const Position position = anyPosition(random, 10);
    const MoveScores truth = plainMoveScores(position);
    const Limits some{.goal = Goal::Exact, .moves = random()};
    MoveScores allowed = truth;
    if ((some.moves & legalMoves(position)) != 0) {
      std::erase_if(allowed, [&](const auto& entry) { return !contains(some.moves, entry.first); });
    }
    ASSERT_TRUE(solves(position, some, engine.search(position, some), allowed));
    // The lesser score must not stay in the table as the position's own.
    const Limits all{.goal = Goal::Exact};
    ASSERT_TRUE(solves(position, all, engine.search(position, all), truth));
  }
}

TEST(LargerEndgames, MatchThePlainSolverWhereThreadsShareTheWork) {
  Random random(6);
  std::vector<Engine> engines = assortedEngines(activeCpuPath());
  for (int i = 0; i < scaledRounds(4); ++i) {
    const Position position = anyPosition(random, 16);
    const int truth = plainSolve(position);
    for (Engine& engine : engines) {
      ASSERT_EQ(engine.search(position, {.goal = Goal::Exact}).best().score, truth)
          << toString(Board{position});
    }
  }
}

// Too large for the plain solver. A mirror image meets other orders, collisions and splits, so a
// cut that is not sound shows as a difference.
TEST(LargerEndgames, AgreeAcrossPathsThreadsTablesAndSymmetries) {
  Random random(7);
  Engine reference(nativeOptions({.hashMegabytes = 8}));
  std::vector<std::vector<Engine>> engines;
  for (const CpuPath path : supportedCpuPaths()) engines.push_back(assortedEngines(path));
  for (int i = 0; i < scaledRounds(10); ++i) {
    // Scattered discs and tiny tables both make the largest endgames too slow.
    const int empties = 16 + i % 5;
    const bool large = empties > 17;
    const Position original =
        large ? randomPosition(random, empties) : anyPosition(random, empties);
    const Limits everyMove{.goal = Goal::Exact, .lines = kEveryMove};
    const MoveScores scores = moveScoresOf(reference.search(original, everyMove));
    for (std::vector<Engine>& onOnePath : engines) {
      const Symmetry symmetry = randomBelow(random, kSymmetries);
      const Position position = transform(original, symmetry);
      MoveScores truth;
      for (const auto& [move, score] : scores) truth[transformSquare(move, symmetry)] = score;
      Engine& engine = onOnePath[large ? 2 * randomBelow(random, 4) : randomBelow(random, 8)];
      const Limits& limits = anyRequest(random);
      ASSERT_TRUE(solves(position, limits, engine.search(position, limits), truth));
    }
  }
}

TEST(LargerEndgames, NothingIsCalledProvedThatIsNotHoweverEarlyTheStop) {
  Random random(8);
  Engine reference(nativeOptions({.hashMegabytes = 8}));
  for (int i = 0; i < scaledRounds(4); ++i) {
    const Position position = randomPosition(random, 16 + i % 4);
    const Limits everyMove{.goal = Goal::Exact, .lines = kEveryMove};
    const MoveScores truth = moveScoresOf(reference.search(position, everyMove));
    const auto expectHonest = [&](const Result& result) {
      for (const Line& line : result.lines) {
        EXPECT_TRUE(claimHolds(line, truth.at(line.move))) << toString(Board{position});
        EXPECT_TRUE(playsOut(position, line, false));
      }
    };
    Engine engine(nativeOptions({.threads = 1 + i % 3, .hashMegabytes = 2}));
    for (std::uint64_t nodes = 1; nodes < 500'000; nodes += nodes / 2 + 1) {
      Limits limits = anyRequest(random);
      limits.nodes = nodes;
      expectHonest(engine.search(position, limits, {}, expectHonest));
    }
    ASSERT_TRUE(solves(position, everyMove, engine.search(position, everyMove), truth));
  }
}

// A thread that gives its move up must not leave a bound that counts that move as searched.
TEST(LargerEndgames, ManyThreadsStoppedAgainAndAgainLeaveOnlyTrueBounds) {
  Random random(10);
  Engine reference(nativeOptions({.hashMegabytes = 4}));
  Engine engine(nativeOptions({.threads = 8, .hashMegabytes = 4}));
  for (int i = 0; i < scaledRounds(8); ++i) {
    const Position position = randomPosition(random, 18);
    const double truth = reference.search(position, {.goal = Goal::Exact}).best().score;
    Line line;
    for (std::uint64_t nodes = 20'000; !line.exact(); nodes += nodes / 8) {
      line = engine.search(position, {.goal = Goal::Exact, .nodes = nodes}).best();
    }
    ASSERT_EQ(line.score, truth) << toString(Board{position});
  }
}

TEST(TwoEngines, DoNotAffectEachOther) {
  const auto nodesToSolve = [] {
    Random random(9);
    return Engine(nativeOptions({.hashMegabytes = 1})).search(randomPosition(random, 17), {}).nodes;
  };
  const std::uint64_t alone = nodesToSolve();
  const std::jthread beside([&] { EXPECT_EQ(nodesToSolve(), alone); });
  EXPECT_EQ(nodesToSolve(), alone);
}

}  // namespace
}  // namespace kaeshi::impl
