#pragma once

// The fixed searches whose total of nodes, on one thread, is the engine's signature.

#include <functional>

#include "core/random.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

constexpr int kBenchMidgameEmpties = 40;

struct BenchPlan {
  int positions = 20;  // in each part
  int empties = 20;
  int depth = 14;
  std::uint64_t seed = 1;
};

struct BenchEffort {
  std::uint64_t nodes = 0;
  double seconds = 0;
};

struct BenchListener {
  std::function<void(const char* part, int number)> beforeSearch;
  std::function<void(const char* part, BenchEffort effort)> afterPart;
};

// Searches midgames, and then solves endgames. Returns the total.
inline BenchEffort benchEngine(Engine& engine, const BenchPlan& plan, const BenchListener& listener,
                               const std::stop_token& stop = {}) {
  // Random play owes nothing to the weights, so every version searches the same positions.
  Random random(plan.seed);
  const auto runPart = [&](const char* part, int empties, const Limits& limits) {
    BenchEffort effort;
    for (int number = 1; number <= plan.positions && !stop.stop_requested(); ++number) {
      listener.beforeSearch(part, number);
      const Result result = engine.search(randomPosition(random, empties), limits, stop);
      effort = {effort.nodes + result.nodes, effort.seconds + result.seconds};
    }
    listener.afterPart(part, effort);
    return effort;
  };
  const BenchEffort midgame = runPart("midgame", kBenchMidgameEmpties, {.depth = plan.depth});
  const BenchEffort endgame = runPart("endgame", plan.empties, {.goal = Goal::Exact});
  return {midgame.nodes + endgame.nodes, midgame.seconds + endgame.seconds};
}

}  // namespace kaeshi::impl
