#include "system/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

namespace kaeshi::impl {
namespace {

constexpr const char* kEraseLine = "\r\x1b[K";

std::size_t terminalColumns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

bool isTerminal(std::FILE* stream) {
  const char* kind = std::getenv("TERM");
  return isatty(fileno(stream)) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

bool wantsColor(std::FILE* stream) {
  const char* noColor = std::getenv("NO_COLOR");
  return isTerminal(stream) && (noColor == nullptr || *noColor == '\0');
}

void StatusLine::show(std::string_view text) {
  if (!enabled_) return;
  // A line that wrapped could not be rewritten.
  const std::string line = kEraseLine + std::string(text.substr(0, terminalColumns() - 1));
  std::fputs(line.c_str(), stderr);
  showing_ = true;
}

void StatusLine::clear() {
  if (showing_) std::fputs(kEraseLine, stderr);
  showing_ = false;
}

}  // namespace kaeshi::impl
