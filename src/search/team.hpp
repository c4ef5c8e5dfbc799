#pragma once

#include <chrono>
#include <functional>
#include <thread>

#include "base/nap.hpp"
#include "search/cut_margins.hpp"
#include "search/engine.hpp"
#include "search/worker.hpp"

namespace kaeshi::impl {

// Waits by yielding at first and by sleeping later, so that more threads than cores do no harm.
class Backoff {
 public:
  void wait() {
    constexpr int kYields = 200;
    if (++tries_ < kYields) {
      std::this_thread::yield();
    } else {
      nap();
    }
  }

 private:
  int tries_ = 0;
};

// An engine's workers and all that they share. The leader runs on the caller's thread.
class Team {
 public:
  using Time = std::chrono::steady_clock::time_point;

  // The limits that end a search from within.
  struct Budget {
    Time deadline = Time::max();
    std::uint64_t nodes = UINT64_MAX;
    std::function<void()> onLeaderCheck{};  // must not throw
  };

  explicit Team(const EngineOptions& options);

  // Each search lies between these two.
  void begin(Budget budget);
  void end();

  void clear();
  // Both are safe from any thread.
  void stop();
  void alertWorkers();
  // Stops the search if its budget is spent. The leader also starts the helpers from here.
  void checkLimits(const Worker& caller);

  [[nodiscard]] bool stopped() const { return stopped_.load(); }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  void addNodes(std::uint64_t nodes) { nodes_.fetch_add(nodes, std::memory_order_relaxed); }

  [[nodiscard]] std::size_t size() const { return workers_.size(); }
  [[nodiscard]] const std::vector<std::unique_ptr<Worker>>& workers() const { return workers_; }
  [[nodiscard]] Worker& leader() const { return *workers_.front(); }
  [[nodiscard]] const Weights& weights() const { return *weights_; }
  [[nodiscard]] const CutMargins& margins() const { return margins_; }
  HashTable& table() { return table_; }

 private:
  void startHelpers();

  std::shared_ptr<const Weights> weights_;
  CutMargins margins_;
  HashTable table_;
  void (*poll_)();
  std::vector<std::unique_ptr<Worker>> workers_;
  std::vector<std::jthread> helpers_;
  bool helpersStarted_ = false;
  Budget budget_;
  std::atomic<bool> stopped_{false};
  alignas(64) std::atomic<std::uint64_t> nodes_{0};
};

}  // namespace kaeshi::impl
