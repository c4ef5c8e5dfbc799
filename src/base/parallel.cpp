#include "base/parallel.hpp"

#include <chrono>
#include <exception>

namespace kaeshi::impl {

void runSideBySide(int threads, const std::stop_token& stop,
                   const std::function<void(int, const std::stop_token&)>& work) {
  std::stop_source either;
  const std::stop_callback passOn(stop, [&] { either.request_stop(); });
  std::atomic_flag failed;
  std::exception_ptr failure;
  const auto guarded = [&](const auto& step) {
    try {
      step();
    } catch (...) {
      if (!failed.test_and_set()) failure = std::current_exception();
      either.request_stop();
    }
  };
  std::vector<std::jthread> helpers;
  guarded([&] {
    for (int thread = 1; thread < threads; ++thread) {
      helpers.emplace_back([&, thread] { guarded([&] { work(thread, either.get_token()); }); });
    }
    if (threads > 0) work(0, either.get_token());
  });
  helpers.clear();
  if (failure) std::rethrow_exception(failure);
}

SerialQueue::~SerialQueue() { stopAll(); }

std::stop_source SerialQueue::add(Job job) {
  const std::lock_guard lock(mutex_);
  if (!thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& closed) { work(closed); });
  }
  entries_.push_back({std::move(job)});
  changed_.notify_all();
  return entries_.back().stop;
}

void SerialQueue::stopAll() {
  const std::lock_guard lock(mutex_);
  for (Entry& entry : entries_) entry.stop.request_stop();
}

void SerialQueue::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return entries_.empty(); });
}

void SerialQueue::work(const std::stop_token& closed) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, closed, [this] { return !entries_.empty(); })) {
    Entry& entry = entries_.front();
    lock.unlock();
    // What the job holds is freed outside the lock, since a destructor may use this queue.
    std::exchange(entry.job, nullptr)(entry.stop.get_token());
    lock.lock();
    entries_.pop_front();
    changed_.notify_all();
  }
}

BackgroundTasks::~BackgroundTasks() {
  std::unique_lock lock(mutex_);
  while (!tasks_.empty()) {
    const std::future<void> last = std::move(tasks_.back());
    tasks_.pop_back();
    lock.unlock();
    last.wait();
    lock.lock();
  }
}

void BackgroundTasks::post(std::function<void()> task) {
  const std::lock_guard lock(mutex_);
  std::erase_if(tasks_, [](const std::future<void>& posted) {
    return posted.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  tasks_.reserve(tasks_.size() + 1);
  // The future outlives the task, so the task frees what it holds itself.
  tasks_.push_back(std::async(
      std::launch::async, [held = std::move(task)]() mutable { std::exchange(held, nullptr)(); }));
}

}  // namespace kaeshi::impl
