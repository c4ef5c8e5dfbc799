#include "system/terminal.hpp"

#include <cerrno>
#include <string>

#include "base/error.hpp"
#include "system/codes.hpp"
#include "system/environment.hpp"
#include "system/file.hpp"
#include "system/native.hpp"

namespace kaeshi::impl {
namespace {

constexpr const char* kEraseLine = "\r\x1b[K";
constexpr std::size_t kUsualColumns = 80;

}  // namespace

void prepareStandardOutput() { native::prepareStandardStreams(); }

void flushStandardOutput() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw Error(codes::kCannotWriteResults, causeOf(errno));
  }
}

bool isTerminal(std::FILE* stream) {
  return native::takesEscapes(stream) && environmentVariable("TERM") != "dumb";
}

bool wantsColor(std::FILE* stream) {
  return isTerminal(stream) && environmentVariable("NO_COLOR").empty();
}

bool hasOwnWindow() { return native::hasOwnWindow(); }

void StatusLine::show(std::string_view text) {
  if (!enabled_) return;
  // A line that wrapped could not be rewritten.
  const std::size_t columns = native::terminalColumns().value_or(kUsualColumns);
  const std::string line = kEraseLine + std::string(text.substr(0, columns - 1));
  std::fputs(line.c_str(), stderr);
  showing_ = true;
}

void StatusLine::clear() {
  if (showing_) std::fputs(kEraseLine, stderr);
  showing_ = false;
}

}  // namespace kaeshi::impl
