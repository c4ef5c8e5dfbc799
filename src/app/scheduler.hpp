#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <mutex>
#include <stop_token>

namespace kaeshi::impl {

// Runs a task later, on any thread, and never before it has itself returned. It may throw to
// refuse the task. Tasks do not throw and never wait for each other, so one thread is enough.
using Executor = std::function<void(std::function<void()>)>;

// A session's requests of one lane are answered in order, and its lanes side by side, so a long
// job holds up only its own kind.
enum class LaneName : std::uint8_t { Quick, Position, Review, Archive };

// Decides when each job of each session runs. No member waits for a job.
class Scheduler {
 public:
  struct Job {
    std::uint64_t session = 0;
    std::int64_t id = 0;
    LaneName lane = LaneName::Quick;
    // A write is never stopped or dropped. The writes of all sessions run in the order of their
    // arrival, so one from a lost connection cannot undo what its page has written since.
    bool writes = false;
    // It must not throw.
    std::function<void(const std::stop_token&)> run{};
  };

  static constexpr int kMaxJobsInLane = 64;

  explicit Scheduler(Executor executor) : executor_(std::move(executor)) {}

  // Throws Error if its lane is full, and whatever the executor throws.
  void add(Job job);
  // A job that has not begun still runs, with its stop already requested.
  void stop(std::uint64_t session, std::int64_t id);
  // Stops the session's running jobs and drops those that wait, its writes apart.
  void abandon(std::uint64_t session);
  [[nodiscard]] bool isWriting();

 private:
  struct Entry {
    Job job;
    std::stop_source stop{};
    bool started = false;
  };
  using Place = std::list<Entry>::iterator;

  bool isReady(Place place);
  void start(Place place);
  Place startReady();
  void runFrom(Place place);

  Executor executor_;
  std::mutex mutex_;
  // In the order of arrival. A job stays until it has ended.
  std::list<Entry> entries_;
};

}  // namespace kaeshi::impl
