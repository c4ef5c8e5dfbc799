#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "base/error.hpp"

namespace kaeshi::impl {

// The child ended, closed its output or wrote a line without end.
class ChildError : public Error {
 public:
  using Error::Error;
};

// A program that we talk to in lines. It shares our standard error, and it and its own children
// end with this object.
//
// Boost.Process cannot stand in while Debian 12's 1.74 is supported: it misses the first folder of
// PATH, leaks its pipes to other children and does not tell a child's processor time.
class ChildProcess {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  // Runs in `directory` unless that is empty. The program is looked for there, and then as a shell
  // would. Throws Error if it cannot be started.
  ChildProcess(const std::vector<std::string>& arguments, const std::filesystem::path& directory);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // Never blocks. Returns false if the child has stopped reading and the pipe is full.
  bool writeLine(std::string line);
  // The next line, without its ending; nothing at the deadline or on a stop. Throws ChildError.
  std::optional<std::string> readLine(Deadline deadline, const std::stop_token& stop = {});
  // Closes the child's input and kills it if it outlasts `grace`. Returns the CPU seconds it used.
  double finish(std::chrono::milliseconds grace);

 private:
  // What the system knows it by.
  struct Handles;

  // A dying process closes its output a little before its status can be had.
  static constexpr std::chrono::milliseconds kDyingTime{2000};

  // Adds to received_ whatever arrives within `patience`.
  void receive(std::chrono::milliseconds patience);
  // How the child ended, if it does so within `patience`.
  [[nodiscard]] std::optional<std::string> awaitEnd(std::chrono::milliseconds patience) const;
  // The file of that name in `directory`, if any, or else a name that holds from any folder.
  static std::filesystem::path locate(const std::filesystem::path& program,
                                      const std::filesystem::path& directory);

  std::unique_ptr<Handles> handles_;
  double cpuSeconds_ = 0;
  std::string received_;
};

}  // namespace kaeshi::impl
