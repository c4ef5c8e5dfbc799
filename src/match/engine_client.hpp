#pragma once

#include <memory>

#include "match/engine_spec.hpp"
#include "system/child_process.hpp"

namespace kaeshi::impl {

// An engine's process, driven through its protocol. When the engine fails, a call throws
// ChildError with the cause, and the client is of no further use.
class EngineClient {
 public:
  struct Reply {
    bool resigns = false;
    Square move = kNoMove;
    std::optional<double> eval{};
  };

  // Both throw Error if the program cannot be started. After a stop, calls fail at once.
  static std::unique_ptr<EngineClient> startNBoard(const EngineSpec& spec, std::stop_token stop);
  static std::unique_ptr<EngineClient> startGtp(const EngineSpec& spec, std::stop_token stop);
  virtual ~EngineClient() = default;
  EngineClient(const EngineClient&) = delete;
  EngineClient& operator=(const EngineClient&) = delete;

  virtual void startGame(const Game& game) = 0;
  // Tells the engine the moves it has not seen and its time, and waits until it is ready.
  virtual void catchUp(const Game& game, std::optional<double> secondsLeft) = 0;
  // Nothing if there is no answer in that time. The move may be illegal.
  virtual std::optional<Reply> askMove(Color side, double seconds) = 0;

  // Ends the process, and returns the CPU seconds that it used.
  double quit(std::chrono::milliseconds grace);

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
