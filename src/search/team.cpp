#include "search/team.hpp"

#include <system_error>

namespace kaeshi::impl {

Team::Team(const EngineOptions& options)
    : weights_(options.weights ? options.weights : builtInWeights()),
      margins_(weights_->errors()),
      table_(options.hashMegabytes) {
  for (int i = 0; i < options.threads; ++i) {
    workers_.push_back(KAESHI_FOR_PATH(options.cpu, makeWorker)(*this));
  }
}

void Team::begin(Bounds bounds) {
  bounds_ = std::move(bounds);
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
  interruptWorkers();
}

void Team::interruptWorkers() {
  for (const auto& worker : workers_) worker->noteInterruption();
}

void Team::poll(const Worker& caller) {
  const bool late =
      bounds_.deadline != Time::max() && std::chrono::steady_clock::now() >= bounds_.deadline;
  if ((late || nodes() >= bounds_.nodes) && !stopped()) stop();
  if (&caller != &leader()) return;
  // A search that ends sooner than this would only lose by starting threads.
  constexpr std::uint64_t kNodesAlone = 4000;
  if (!helpersStarted_ && nodes() >= kNodesAlone) startHelpers();
  if (bounds_.onLeaderPoll) bounds_.onLeaderPoll();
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
