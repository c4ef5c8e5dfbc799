// The console and the machine. The calls for files are in native_files.cpp.

#include "system/native.hpp"

#include <fcntl.h>

#include <csignal>
#include <thread>

#include "system/windows/win32.hpp"

namespace kaeshi::impl::native {
namespace {

// Closing the window and Ctrl-Break count as SIGTERM, which Windows never sends.
BOOL WINAPI endGently(DWORD event) {
  if (event == CTRL_C_EVENT) return FALSE;
  std::raise(SIGTERM);
  // The process ends when this returns, or five seconds after its window was closed.
  if (event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void prepareStandardStreams() {
  SetConsoleCP(CP_UTF8);
  SetConsoleOutputCP(CP_UTF8);
  SetConsoleCtrlHandler(endGently, TRUE);
  for (std::FILE* stream : {stdout, stderr}) {
    if (_isatty(_fileno(stream)) == 0) _setmode(_fileno(stream), _O_BINARY);
  }
  // The C library would hold back warnings that go to a pipe or a file.
  if (_isatty(_fileno(stderr)) == 0) std::setvbuf(stderr, nullptr, _IONBF, 0);
}

void readBytesFromStandardInput() { _setmode(_fileno(stdin), _O_BINARY); }

// A console understands escape sequences once it is asked to.
bool takesEscapes(std::FILE* stream) {
  HANDLE console = win32::handleOf(_fileno(stream));
  DWORD mode = 0;
  if (GetConsoleMode(console, &mode) == 0) return false;
  return stream == stdin || SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::optional<std::size_t> terminalColumns() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(win32::handleOf(_fileno(stderr)), &screen) == 0)
    return std::nullopt;
  return screen.dwSize.X;
}

// Another program may start us in a console of our own, but then it gives us a pipe to read.
bool hasOwnWindow() {
  DWORD process = 0;
  return GetConsoleProcessList(&process, 1) == 1 && takesEscapes(stdin);
}

void setInterruptHandler(void (*handler)(int)) {
  std::signal(SIGINT, handler);
  std::signal(SIGTERM, handler);
}

int cores() { return static_cast<int>(std::thread::hardware_concurrency()); }

std::uint64_t physicalMemoryBytes() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return status.ullTotalPhys;
}

void* mapPages(std::size_t bytes) {
  return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void unmapPages(void* pages, std::size_t /*bytes*/) { VirtualFree(pages, 0, MEM_RELEASE); }

// They need a privilege that few users have.
void preferHugePages(void* /*pages*/, std::size_t /*bytes*/) {}

}  // namespace kaeshi::impl::native
