#include "study/review_pool.hpp"

#include <algorithm>
#include <chrono>

namespace kaeshi::impl {
namespace {

constexpr std::ptrdiff_t kJobsPerThread = 4;
// How long a worker waits to learn whether more games will come. A pipe may never say.
constexpr std::chrono::milliseconds kWaitForMoreGames{100};

}  // namespace

ReviewPool::ReviewPool(EngineOptions options, const ReviewLimits& limits,
                       const std::stop_token& stop, Listener onDone, Listener onProgress)
    : options_(std::move(options)),
      limits_(limits),
      onDone_(std::move(onDone)),
      onProgress_(std::move(onProgress)),
      forwardStop_(stop, [this] { stop_.request_stop(); }) {}

ReviewPool::~ReviewPool() {
  stop_.request_stop();
  close();
}

void ReviewPool::submit(std::int64_t number, Game game) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, stop_.get_token(),
                [this] { return std::ssize(jobs_) < kJobsPerThread * options_.threads; });
  if (failure_) std::rethrow_exception(failure_);
  jobs_.push_back({number, std::move(game)});
  if (std::ssize(workers_) < options_.threads) workers_.emplace_back([this] { work(); });
  changed_.notify_all();
}

void ReviewPool::finish() {
  close();
  if (failure_) std::rethrow_exception(failure_);
}

void ReviewPool::close() {
  {
    const std::lock_guard lock(mutex_);
    closed_ = true;
  }
  changed_.notify_all();
  for (std::thread& worker : workers_) {
    if (worker.joinable()) worker.join();
  }
}

void ReviewPool::work() {
  try {
    reviewJobs();
  } catch (...) {
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
    stop_.request_stop();
  }
}

void ReviewPool::reviewJobs() {
  Engine engine(shareOfMachine());
  while (Job* job = takeJob()) {
    const auto onProgress = [&](const Review& review) {
      const std::lock_guard lock(mutex_);
      if (onProgress_ && job == &jobs_.front()) onProgress_(job->number, job->game, review);
    };
    deliver(*job, reviewGame(engine, job->game, limits_, stop_.get_token(), onProgress));
    // A review to a depth must not depend on which games its worker happened to get before.
    if (limits_.depth) engine.clear();
  }
}

EngineOptions ReviewPool::shareOfMachine() {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, kWaitForMoreGames,
                    [this] { return closed_ || std::ssize(workers_) == options_.threads; });
  const int crew = closed_ ? static_cast<int>(workers_.size()) : options_.threads;
  EngineOptions share = options_;
  share.threads /= crew;
  share.hashMegabytes = std::max<std::size_t>(1, share.hashMegabytes / crew);
  return share;
}

ReviewPool::Job* ReviewPool::takeJob() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, stop_.get_token(), [this] { return closed_ || taken_ < jobs_.size(); });
  return stop_.stop_requested() || taken_ == jobs_.size() ? nullptr : &jobs_[taken_++];
}

void ReviewPool::deliver(Job& job, Review review) {
  const std::lock_guard lock(mutex_);
  job.review = std::move(review);
  while (!failure_ && !jobs_.empty() && jobs_.front().review) {
    const Job done = std::move(jobs_.front());
    jobs_.pop_front();
    --taken_;
    if (done.review) onDone_(done.number, done.game, *done.review);
  }
  changed_.notify_all();
}

}  // namespace kaeshi::impl
