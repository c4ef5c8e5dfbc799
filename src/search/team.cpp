#include "search/team.hpp"

#include <system_error>

namespace kaeshi::impl {

Team::Team(const EngineOptions& options)
    : weights_(options.weights),
      margins_(weights_->deviations()),
      table_(options.hashMegabytes, options.memory),
      poll_(options.poll) {
  for (int i = 0; i < options.threads; ++i) {
    workers_.push_back(KAESHI_FOR_PATH(options.cpu, makeWorker)(*this));
  }
}

void Team::begin(Budget budget) {
  budget_ = std::move(budget);
  stopped_ = false;
  leader().flushNodes();
  nodes_ = 0;
  table_.beginSearch();
}

void Team::end() {
  for (std::jthread& helper : helpers_) helper.request_stop();
  helpers_.clear();
  helpersStarted_ = false;
}

void Team::clear() {
  table_.clear();
  for (const auto& worker : workers_) worker->clearCaches();
}

void Team::stop() {
  stopped_ = true;
  alertWorkers();
}

void Team::alertWorkers() {
  for (const auto& worker : workers_) worker->alert();
}

void Team::checkLimits(const Worker& caller) {
  const bool late =
      budget_.deadline != Time::max() && std::chrono::steady_clock::now() >= budget_.deadline;
  if ((late || nodes() >= budget_.nodes) && !stopped()) stop();
  if (&caller != &leader()) return;
  if (poll_ != nullptr) poll_();
  // A search that ends sooner than this would only lose by starting threads.
  constexpr std::uint64_t kNodesAlone = 4000;
  if (!helpersStarted_ && nodes() >= kNodesAlone) startHelpers();
  if (budget_.onLeaderCheck) budget_.onLeaderCheck();
}

void Team::startHelpers() {
  helpersStarted_ = true;
  try {
    for (std::size_t i = 1; i < workers_.size() && !stopped(); ++i) {
      helpers_.emplace_back([&worker = *workers_[i]](const std::stop_token& ended) {
        for (Backoff backoff; !ended.stop_requested();) {
          if (worker.help(nullptr)) {
            backoff = {};
          } else {
            backoff.wait();
          }
        }
      });
    }
  } catch (const std::system_error&) {
    // The system allows no more threads. Those that did start give the same result.
  }
}

}  // namespace kaeshi::impl
