#pragma once

#include <chrono>
#include <functional>

#include "book/book_file.hpp"
#include "system/interrupt.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {

// One run of searches on a book's file: it shows progress, saves now and then, and stops on time.
class GrowthJob {
 public:
  GrowthJob(std::string name, const InputNames& inputs, std::optional<double> seconds);

  BookDraft& draft() { return draft_; }
  [[nodiscard]] std::stop_token stop() const { return stop_.get_token(); }
  void afterSearch();
  // After Ctrl-C it does not return.
  void finish();

 private:
  [[nodiscard]] double elapsed() const;
  [[nodiscard]] std::string progressText() const;
  void save();

  std::string name_;
  std::optional<double> seconds_;
  std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
  std::optional<BookFile> file_;
  BookDraft draft_;
  std::size_t sizeBefore_;
  std::stop_source stop_;
  Interrupt interrupt_;
  std::stop_callback<std::function<void()>> onInterrupt_{interrupt_.token(),
                                                         [this] { stop_.request_stop(); }};
  StatusLine status_;
  double nextSave_ = 1;
  double nextReport_ = 1;
};

}  // namespace kaeshi::impl
