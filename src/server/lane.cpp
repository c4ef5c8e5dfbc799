#include "server/lane.hpp"

#include "base/error.hpp"

namespace kaeshi::impl {

Lane::~Lane() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    for (Entry& entry : entries_) entry.stop.request_stop();
  }
  changed_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Lane::add(std::int64_t id, Job job) {
  const std::lock_guard lock(mutex_);
  if (entries_.size() >= kMaxJobs) {
    throw Error("at most " + std::to_string(kMaxJobs) + " requests may wait for an answer");
  }
  if (!thread_.joinable()) thread_ = std::thread([this] { work(); });
  entries_.push_back({id, std::move(job)});
  changed_.notify_one();
}

void Lane::stop(std::int64_t id) {
  const std::lock_guard lock(mutex_);
  for (Entry& entry : entries_) {
    if (entry.id == id) entry.stop.request_stop();
  }
}

void Lane::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return closing_ || !entries_.empty(); });
    if (closing_) return;
    const Entry& entry = entries_.front();
    lock.unlock();
    entry.job(entry.stop.get_token());
    lock.lock();
    entries_.pop_front();
  }
}

}  // namespace kaeshi::impl
