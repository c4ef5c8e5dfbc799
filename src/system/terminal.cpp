#include "system/terminal.hpp"

#include <fcntl.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <sys/ioctl.h>
#endif

#include <cstdlib>
#include <string>

namespace kaeshi::impl {
namespace {

constexpr const char* kEraseLine = "\r\x1b[K";

#ifdef _WIN32

HANDLE handleOf(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(fileno(stream)));
}

std::size_t terminalColumns() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  return GetConsoleScreenBufferInfo(handleOf(stderr), &screen) != 0 ? screen.dwSize.X : 80;
}

// A console understands escape sequences once it is asked to.
bool takesEscapes(std::FILE* stream) {
  DWORD mode = 0;
  if (GetConsoleMode(handleOf(stream), &mode) == 0) return false;
  return stream == stdin ||
         SetConsoleMode(handleOf(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

#else

std::size_t terminalColumns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

bool takesEscapes(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

#endif

}  // namespace

void prepareStandardOutput() {
#ifdef _WIN32
  SetConsoleOutputCP(CP_UTF8);
  if (isatty(STDOUT_FILENO) == 0) _setmode(STDOUT_FILENO, _O_BINARY);
#endif
}

bool isTerminal(std::FILE* stream) {
  const char* kind = std::getenv("TERM");
  return takesEscapes(stream) && (kind == nullptr || std::string_view(kind) != "dumb");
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
