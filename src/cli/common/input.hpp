#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "cli/common/command_line.hpp"
#include "formats/reader.hpp"

namespace kaeshi::impl {

constexpr const char* kInputHelp = "A file, - for standard input, or the game or board itself";

void addEncodingOption(Command& command, std::string& encoding);

// A command's INPUT argument as a stream of good records. Bad ones are reported on stderr.
class Input {
 public:
  // Throws Error for a file that cannot be read, a mistyped name included.
  // `encoding` is that of a file or of standard input, and may be empty.
  explicit Input(const std::string& argument, const std::string& encoding = {});

  std::optional<Record> next();
  // Reports nothing.
  std::optional<Record> nextGoodOrBad() { return reader_.next(); }
  // Prints "kaeshi: FILE: PLACE: cause" and makes the status Failed. Any thread may call it.
  void report(const Record& record, const std::string& cause);
  // Failed once anything was reported.
  [[nodiscard]] ExitStatus status() const {
    return reported_ == 0 ? ExitStatus::Done : ExitStatus::Failed;
  }
  [[nodiscard]] std::int64_t reported() const { return reported_; }

 private:
  std::string prefix_;
  GameReader reader_;
  std::atomic<std::int64_t> reported_ = 0;
};

}  // namespace kaeshi::impl
