#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace kaeshi::impl {

// Runs jobs one after another on a thread of its own.
class Lane {
 public:
  using Job = std::function<void(const std::stop_token&)>;
  static constexpr std::size_t kMaxJobs = 64;

  Lane() = default;
  // Stops the running job, waits for it and drops the rest.
  ~Lane();
  Lane(const Lane&) = delete;
  Lane& operator=(const Lane&) = delete;

  // Throws Error when kMaxJobs are unfinished.
  void add(std::int64_t id, Job job);
  // A job that has not begun still runs, with its stop already requested.
  void stop(std::int64_t id);

 private:
  struct Entry {
    std::int64_t id;
    Job job;
    std::stop_source stop{};
  };

  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  // The running job stays at the front until it ends.
  std::deque<Entry> entries_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace kaeshi::impl
