#pragma once

#include <memory>
#include <stop_token>

#include "base/memory.hpp"
#include "core/cpu.hpp"
#include "search/request.hpp"

namespace kaeshi::impl {

class Team;
class Weights;

constexpr int kMaxThreads = 1024;

struct EngineOptions {
  int threads = 1;
  // 0 gives a table of a few entries.
  std::size_t hashMegabytes = 128;
  // An engine needs weights. runtime/native_engine.hpp has the built-in ones.
  std::shared_ptr<const Weights> weights{};
  MemorySource memory = heapMemory;  // for the hash table
  CpuPath cpu = activeCpuPath();
  // Called on the searching thread every thousand nodes or so, for a program that has no other
  // thread from which to ask for a stop. It must not throw.
  void (*poll)() = nullptr;
};

// The one way into search. An engine runs one search at a time and keeps its hash table between
// them; separate engines do not affect each other.
class Engine {
 public:
  // Throws Error if the hash table cannot be had or an option is out of range.
  explicit Engine(const EngineOptions& options);
  ~Engine();
  Engine(Engine&& other) noexcept;
  Engine& operator=(Engine&& other) noexcept;

  // Any position will do, a forced pass and a finished game included. A stop takes effect within
  // milliseconds, and the result is then the best known, labelled for what it is.
  Result search(Position position, const Limits& limits, const std::stop_token& stop = {},
                const ProgressCallback& onProgress = {});

  // The static evaluation in discs for the side to move; the final score if the game is over.
  [[nodiscard]] double evaluate(Position position) const;
  // By how many discs the evaluator expects that to be off.
  [[nodiscard]] double expectedError(Position position) const;

  // Forgets all earlier searches, so that the next is the same as a new engine's.
  void clear();

 private:
  std::unique_ptr<Team> team_;
};

}  // namespace kaeshi::impl
