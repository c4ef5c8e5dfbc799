#include "cli/book/growth_job.hpp"

#include <fmt/core.h>

namespace kaeshi::impl {

GrowthJob::GrowthJob(std::string name, const InputNames& inputs, std::optional<double> seconds)
    : name_(std::move(name)),
      seconds_(seconds),
      file_(std::in_place, name_, inputs),
      draft_(file_->load()),
      sizeBefore_(draft_.size()) {
  if (sizeBefore_ == 0) save();
}

void GrowthJob::afterSearch() {
  if (seconds_ && elapsed() >= *seconds_) stop_.request_stop();
  if (elapsed() >= nextSave_) save();
  if (elapsed() < nextReport_) return;
  constexpr double kSecondsOnTerminal = 0.2;
  constexpr double kSecondsInLog = 10;
  const bool watched = isTerminal(stderr);
  if (watched) {
    status_.show(progressText());
  } else {
    fmt::print(stderr, "{}\n", progressText());
  }
  nextReport_ = elapsed() + (watched ? kSecondsOnTerminal : kSecondsInLog);
}

void GrowthJob::finish() {
  save();
  file_.reset();  // no destructor runs after a signal
  status_.clear();
  fmt::print("{}: {}\n", name_, progressText());
  interrupt_.endProcessIfRequested();
}

double GrowthJob::elapsed() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
}

std::string GrowthJob::progressText() const {
  return fmt::format("{} positions, {} of them new, in {:.1f} s", draft_.size(),
                     draft_.size() - sizeBefore_, elapsed());
}

void GrowthJob::save() {
  constexpr double kLeastSecondsBetweenSaves = 1;
  constexpr double kWorkPerSave = 30;
  const double began = elapsed();
  file_->save(draft_);
  nextSave_ = elapsed() + std::max(kLeastSecondsBetweenSaves, kWorkPerSave * (elapsed() - began));
}

}  // namespace kaeshi::impl
