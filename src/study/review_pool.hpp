#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

#include "study/reviewer.hpp"

namespace kaeshi::impl {

// Reviews a stream of games side by side. The threads and the hash table of the options are shared
// out among the games in hand, so a lone game gets them all.
class ReviewPool {
 public:
  // `number` is the one given to submit().
  using Listener = std::function<void(std::int64_t number, const Game&, const Review&)>;

  // The listeners are called one at a time, on the pool's threads: `onDone` in the order of
  // submission, and `onProgress` for the game that is due next.
  ReviewPool(EngineOptions options, const ReviewLimits& limits, const std::stop_token& stop,
             Listener onDone, Listener onProgress = {});
  ~ReviewPool();
  ReviewPool(const ReviewPool&) = delete;
  ReviewPool& operator=(const ReviewPool&) = delete;

  // Waits while the pool is full. Both rethrow what a review or a listener threw.
  void submit(std::int64_t number, Game game);
  // Waits for every game that was begun; after a stop, no more are.
  void finish();

 private:
  struct Job {
    std::int64_t number = 0;
    Game game;
    std::optional<Review> review{};
  };

  void work();
  void reviewJobs();
  EngineOptions shareOfMachine();
  Job* takeJob();
  void deliver(Job& job, Review review);
  void close();

  EngineOptions options_;
  ReviewLimits limits_;
  Listener onDone_;
  Listener onProgress_;
  std::stop_source stop_;
  std::stop_callback<std::function<void()>> forwardStop_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  // Not yet delivered, oldest first. The first `taken_` of them have a worker.
  std::deque<Job> jobs_;
  std::size_t taken_ = 0;
  bool closed_ = false;
  std::exception_ptr failure_;
  std::vector<std::thread> workers_;
};

}  // namespace kaeshi::impl
