#pragma once

#include <memory>

#include "match/contestant.hpp"
#include "match/engine_spec.hpp"
#include "system/child_process.hpp"

namespace kaeshi::impl {

// An engine's process, driven through its protocol.
class EngineClient : public Contestant {
 public:
  // Both throw Error if the program cannot be started. After a stop, calls fail at once.
  static std::unique_ptr<EngineClient> startNBoard(const EngineSpec& spec, std::stop_token stop);
  static std::unique_ptr<EngineClient> startGtp(const EngineSpec& spec, std::stop_token stop);

  double quit(std::chrono::milliseconds grace) override;

 protected:
  using Deadline = ChildProcess::Deadline;

  EngineClient(const EngineSpec& spec, std::stop_token stop);

  static Deadline after(double seconds);
  [[nodiscard]] const EngineSpec& spec() const { return spec_; }
  void send(const std::string& line);
  std::optional<std::string> receive(Deadline deadline) {
    return process_.readLine(deadline, stop_);
  }
  [[noreturn]] void failToAnswer(std::string_view command) const;
  static Square moveOfReply(std::string_view word);

 private:
  EngineSpec spec_;
  std::stop_token stop_;
  ChildProcess process_;
};

}  // namespace kaeshi::impl
