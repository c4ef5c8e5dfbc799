// Each search here would take years without its limit, so returning at all is the test of time.

#include <future>
#include <limits>

#include "base/error.hpp"
#include "runtime/native_engine.hpp"
#include "support/positions.hpp"
#include "support/solving.hpp"

namespace kaeshi::impl {
namespace {

Position middleGame() {
  Random random(1);
  return randomPosition(random, 44);
}

void expectUsableGuess(Position position, const Result& result) {
  ASSERT_FALSE(result.lines.empty());
  for (const Line& line : result.lines) {
    EXPECT_TRUE(isLegal(position, line.move));
    EXPECT_TRUE(playsOut(position, line, false));
    EXPECT_LT(line.proof, Proof::Outcome);
    EXPECT_LE(std::abs(line.score), kMaxDiscScore);
  }
}

TEST(SearchLimits, AStopFromAnotherThreadEndsTheSearchAndNotTheNext) {
  for (const int threads : {1, 4}) {
    Engine engine(nativeOptions({.threads = threads, .hashMegabytes = 1}));
    for (const Goal goal : {Goal::Analyze, Goal::Exact, Goal::Outcome}) {
      std::stop_source source;
      std::stop_source underWay;
      auto search = std::async(std::launch::async, [&] {
        return engine.search(middleGame(), {.goal = goal}, source.get_token(),
                             [&](const Result& soFar) {
                               if (soFar.nodes > 50'000) underWay.request_stop();
                             });
      });
      while (!underWay.stop_requested()) search.wait_for(std::chrono::milliseconds(1));
      source.request_stop();
      expectUsableGuess(middleGame(), search.get());
      EXPECT_EQ(engine.search(middleGame(), {.depth = 5}).best().depth, 5);
    }
  }
}

TEST(SearchLimits, AStopBeforeTheStartStillGivesEveryMove) {
  std::stop_source source;
  source.request_stop();
  const Result result = Engine(nativeOptions({.threads = 2, .hashMegabytes = 1}))
                            .search(middleGame(), {.lines = kEveryMove}, source.get_token());
  expectUsableGuess(middleGame(), result);
  EXPECT_EQ(std::ssize(result.lines), count(legalMoves(middleGame())));
}

TEST(SearchLimits, NodesEndTheSearchSoonAfterTheyAreSpent) {
  constexpr std::uint64_t kSlackPerThread = 20'000;
  for (const int threads : {1, 3}) {
    for (const std::uint64_t nodes : {1, 1000, 200'000}) {
      const Result result = Engine(nativeOptions({.threads = threads, .hashMegabytes = 1}))
                                .search(middleGame(), {.nodes = nodes});
      expectUsableGuess(middleGame(), result);
      EXPECT_GE(result.nodes, nodes);
      EXPECT_LE(result.nodes, nodes + threads * kSlackPerThread);
    }
  }
}

TEST(SearchLimits, TimeAndClocksEndTheSearchEvenWhenNoneIsLeft) {
  Engine engine(nativeOptions({.threads = 2, .hashMegabytes = 1}));
  for (const double seconds : {-1.0, 0.0, 0.02}) {
    expectUsableGuess(middleGame(), engine.search(middleGame(), {.seconds = seconds}));
    expectUsableGuess(middleGame(), engine.search(middleGame(), {.clock = Clock{seconds * 10, 0}}));
  }
}

TEST(SearchLimits, AnOnlyMoveTakesNothingFromTheClock) {
  Random random(2);
  Position position;
  while (count(legalMoves(position)) != 1) position = randomPosition(random, 50);
  const Result result =
      Engine(nativeOptions({.hashMegabytes = 1})).search(position, {.clock = Clock{1e6, 0}});
  EXPECT_EQ(result.best().move, firstSquare(legalMoves(position)));
  EXPECT_LT(result.nodes, 100'000U);
}

TEST(SearchLimits, DepthIsReachedAndNotPassed) {
  Engine engine(nativeOptions({.hashMegabytes = 1}));
  const Line atRest = engine.search(middleGame(), {.depth = 0}).best();
  EXPECT_EQ(atRest.move, kNoMove);
  EXPECT_EQ(atRest.score, engine.evaluate(middleGame()));
  for (const int depth : {1, 2, 3, 7, 2}) {
    const Result result = engine.search(middleGame(), {.depth = depth, .lines = 3});
    expectUsableGuess(middleGame(), result);
    EXPECT_EQ(result.lines.size(), 3U);
    EXPECT_TRUE(std::ranges::is_sorted(result.lines, std::greater{}, &Line::score));
    for (const Line& line : result.lines) EXPECT_EQ(line.depth, depth);
  }
}

TEST(SearchLimits, ADepthThatReachesTheEndSolves) {
  Random random(3);
  const Position position = randomPosition(random, 10);
  Engine engine(nativeOptions({.hashMegabytes = 1}));
  for (const Limits& limits : {Limits{.depth = 10}, Limits{.depth = 1, .solveEmpties = 10}}) {
    EXPECT_TRUE(
        solves(position, limits, engine.search(position, limits), plainMoveScores(position)));
  }
}

TEST(Repeatability, OneThreadGivesTheSameSearchOnEveryPathAndAfterClear) {
  Random random(4);
  for (int i = 0; i < scaledRounds(8); ++i) {
    const Position position = anyPosition(random, i % 2 == 0 ? 16 : 20 + randomBelow(random, 38));
    const Limits limits{.depth = 8, .solveEmpties = 16};
    const Result first = Engine(nativeOptions({.hashMegabytes = 1})).search(position, limits);
    for (const CpuPath path : supportedCpuPaths()) {
      Engine engine(nativeOptions({.hashMegabytes = 1, .cpu = path}));
      engine.search(position, {.nodes = 20'000});
      engine.clear();
      const Result again = engine.search(position, limits);
      EXPECT_EQ(again.nodes, first.nodes) << toString(Board{position});
      EXPECT_EQ(again.best().score, first.best().score);
      EXPECT_EQ(again.best().pv, first.best().pv);
    }
  }
}

// Each path has its own way through the last empties, and some rank eight moves at a time.
TEST(Repeatability, EveryPathVisitsTheSameNodesOfSmallEndgames) {
  std::vector<std::vector<std::pair<std::uint64_t, double>>> searches;
  for (const CpuPath path : supportedCpuPaths()) {
    Random random(5);
    Engine engine(nativeOptions({.hashMegabytes = 1, .cpu = path}));
    searches.emplace_back();
    for (int i = 0; i < scaledRounds(600); ++i) {
      const Result result = engine.search(anyPosition(random, 8 + i % 7), {.goal = Goal::Exact});
      searches.back().emplace_back(result.nodes, result.best().score);
    }
    EXPECT_EQ(searches.back(), searches.front()) << cpuPathName(path);
  }
}

TEST(Progress, ComesOnTheCallersThreadAndOnlyAdvances) {
  const std::thread::id caller = std::this_thread::get_id();
  Result last{{Line{}}};
  Engine(nativeOptions({.threads = 3, .hashMegabytes = 1}))
      .search(middleGame(), {.depth = 9}, {}, [&](const Result& soFar) {
        EXPECT_EQ(std::this_thread::get_id(), caller);
        expectUsableGuess(middleGame(), soFar);
        EXPECT_GE(soFar.nodes, last.nodes);
        EXPECT_GE(soFar.best().depth, last.best().depth);
        last = soFar;
      });
  EXPECT_EQ(last.best().depth, 9);
}

TEST(EngineFaults, ImpossibleOptionsAndPositionsAreRefused) {
  EXPECT_THROW(Engine(nativeOptions({.threads = 0})), Error);
  EXPECT_THROW(Engine(nativeOptions({.threads = kMaxThreads + 1})), Error);
  for (const std::size_t megabytes :
       {std::size_t{1} << 30, std::size_t{1} << 44, std::numeric_limits<std::size_t>::max()}) {
    EXPECT_THROW(Engine(nativeOptions({.hashMegabytes = megabytes})), Error) << megabytes;
  }
  EXPECT_THROW(Engine(nativeOptions({.hashMegabytes = 0})).search({3, 6}, {}), Error);
}

}  // namespace
}  // namespace kaeshi::impl
