#include "app/scheduler.hpp"

#include <algorithm>
#include <iterator>

#include "app/codes.hpp"
#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

bool shareLane(const Scheduler::Job& a, const Scheduler::Job& b) {
  return a.session == b.session && a.lane == b.lane;
}

}  // namespace

void Scheduler::add(Job job) {
  const std::lock_guard lock(mutex_);
  const auto inLane = [&job](const Entry& entry) { return shareLane(entry.job, job); };
  if (std::ranges::count_if(entries_, inLane) >= kMaxJobsInLane) {
    throw Error(codes::kTooManyRequests, kMaxJobsInLane);
  }
  const auto place = entries_.insert(entries_.end(), Entry{std::move(job)});
  try {
    if (isReady(place)) start(place);
  } catch (...) {
    entries_.erase(place);
    throw;
  }
}

void Scheduler::stop(std::uint64_t session, std::int64_t id) {
  const std::lock_guard lock(mutex_);
  for (Entry& entry : entries_) {
    const Job& job = entry.job;
    if (job.session == session && job.id == id && !job.writes) entry.stop.request_stop();
  }
}

// A job that is dropped was waiting for a running one, whose end will start whatever is next.
void Scheduler::abandon(std::uint64_t session) {
  const std::lock_guard lock(mutex_);
  const auto isUnwanted = [session](const Job& job) {
    return job.session == session && !job.writes;
  };
  entries_.remove_if([&](const Entry& entry) { return isUnwanted(entry.job) && !entry.started; });
  for (Entry& entry : entries_) {
    if (isUnwanted(entry.job)) entry.stop.request_stop();
  }
}

bool Scheduler::isWriting() {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(entries_, [](const Entry& entry) { return entry.job.writes; });
}

bool Scheduler::isReady(Place place) {
  const auto holdsItUp = [&job = place->job](const Entry& earlier) {
    return shareLane(earlier.job, job) || (earlier.job.writes && job.writes);
  };
  return !place->started &&
         std::none_of(std::make_reverse_iterator(place), entries_.rend(), holdsItUp);
}

void Scheduler::start(Place place) {
  executor_([this, place] { runFrom(place); });
  place->started = true;
}

// Returns a job that the executor refused, for the caller to run, or the end.
Scheduler::Place Scheduler::startReady() {
  auto refused = entries_.end();
  for (auto place = entries_.begin(); place != entries_.end(); ++place) {
    try {
      if (isReady(place)) start(place);
    } catch (const std::exception&) {
      if (refused == entries_.end()) refused = place;
    }
  }
  if (refused != entries_.end()) refused->started = true;
  return refused;
}

void Scheduler::runFrom(Place place) {
  std::unique_lock lock(mutex_);
  while (place != entries_.end()) {
    lock.unlock();
    place->job.run(place->stop.get_token());
    lock.lock();
    entries_.erase(place);
    place = startReady();
  }
}

}  // namespace kaeshi::impl
