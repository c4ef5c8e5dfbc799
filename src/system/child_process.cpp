// What is the same on every system.

#include "system/child_process.hpp"

#include <algorithm>
#include <system_error>

namespace kaeshi::impl {

std::filesystem::path ChildProcess::locate(const std::filesystem::path& program,
                                           const std::filesystem::path& directory) {
  if (directory.empty()) return program;
  std::error_code ignored;
  if (!is_directory(directory, ignored)) throw Error(directory.string() + ": no such folder");
  if (is_regular_file(directory / program, ignored)) return absolute(directory / program);
  return program.has_parent_path() ? absolute(program) : program;
}

std::optional<std::string> ChildProcess::readLine(Deadline deadline, const std::stop_token& stop) {
  using std::chrono::milliseconds;
  using std::chrono::steady_clock;
  constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;
  constexpr milliseconds kStopCheckInterval{50};
  std::size_t end = 0;
  while ((end = received_.find('\n')) == std::string::npos) {
    if (received_.size() > kMaxLineBytes) throw ChildError("wrote a line of over 1 MB");
    const auto left = std::chrono::ceil<milliseconds>(deadline - steady_clock::now());
    if (left.count() <= 0 || stop.stop_requested()) return std::nullopt;
    receive(std::min(left, kStopCheckInterval));
  }
  std::string line = received_.substr(0, end);
  received_.erase(0, end + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

}  // namespace kaeshi::impl
