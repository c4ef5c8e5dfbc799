#include "system/native.hpp"

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#include <cerrno>
#include <csignal>
#include <thread>

#include "system/environment.hpp"

namespace kaeshi::impl::native {
namespace {

HANDLE handleOf(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

int flagsFor(Opening opening) {
  if (opening == Opening::Read || opening == Opening::ReadPieces) return _O_RDONLY;
  if (opening == Opening::Lock) return _O_WRONLY | _O_CREAT | _O_TEMPORARY;
  return _O_WRONLY | _O_CREAT | (opening == Opening::Create ? _O_EXCL : _O_APPEND);
}

}  // namespace

int open(const std::filesystem::path& path, Opening opening, std::filesystem::perms /*mode*/) {
  const bool alone = opening == Opening::AppendAlone || opening == Opening::Lock;
  const int descriptor = _wsopen(path.c_str(), flagsFor(opening) | _O_BINARY | _O_NOINHERIT,
                                 alone ? _SH_DENYWR : _SH_DENYNO, _S_IREAD | _S_IWRITE);
  if (descriptor < 0 && alone && GetLastError() == ERROR_SHARING_VIOLATION) errno = EWOULDBLOCK;
  return descriptor;
}

// _O_TEMPORARY removes the file when it is closed.
void unlock(const std::filesystem::path& /*path*/) {}

std::int64_t readAt(int descriptor, std::span<char> buffer, std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  DWORD got = 0;
  const bool done = ReadFile(handleOf(descriptor), buffer.data(), static_cast<DWORD>(buffer.size()),
                             &got, &place) != 0;
  if (done || GetLastError() == ERROR_HANDLE_EOF) return got;
  errno = EIO;
  return -1;
}

bool truncate(int descriptor, std::uint64_t size) {
  return _chsize_s(descriptor, static_cast<std::int64_t>(size)) == 0;
}

bool sync(int descriptor) { return _commit(descriptor) == 0; }

bool isSameFile(int descriptor, const std::filesystem::path& path) {
  // Opening a named pipe only to look at it would use up its connection.
  if (GetFileType(handleOf(descriptor)) != FILE_TYPE_DISK) return false;
  const int other = open(path, Opening::Read, {});
  if (other < 0) return false;
  BY_HANDLE_FILE_INFORMATION opened{};
  BY_HANDLE_FILE_INFORMATION named{};
  const bool known = GetFileInformationByHandle(handleOf(descriptor), &opened) != 0 &&
                     GetFileInformationByHandle(handleOf(other), &named) != 0;
  _close(other);
  return known && opened.dwVolumeSerialNumber == named.dwVolumeSerialNumber &&
         opened.nFileIndexHigh == named.nFileIndexHigh &&
         opened.nFileIndexLow == named.nFileIndexLow;
}

// A new file takes its folder's access list.
void copyAccess(int /*descriptor*/, const std::filesystem::path& /*model*/) {}

bool openPipe(std::span<int, 2> ends) {
  return _pipe(ends.data(), 0, _O_BINARY | _O_NOINHERIT) == 0;
}

void prepareStandardStreams() {
  SetConsoleOutputCP(CP_UTF8);
  if (_isatty(_fileno(stdout)) == 0) _setmode(_fileno(stdout), _O_BINARY);
}

void readBytesFromStandardInput() { _setmode(_fileno(stdin), _O_BINARY); }

// A console understands escape sequences once it is asked to.
bool takesEscapes(std::FILE* stream) {
  HANDLE console = handleOf(_fileno(stream));
  DWORD mode = 0;
  if (GetConsoleMode(console, &mode) == 0) return false;
  return stream == stdin || SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::optional<std::size_t> terminalColumns() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(handleOf(_fileno(stderr)), &screen) == 0) return std::nullopt;
  return screen.dwSize.X;
}

void setInterruptHandler(void (*handler)(int)) {
  std::signal(SIGINT, handler);
  std::signal(SIGBREAK, handler);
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

std::filesystem::path dataFolder() {
  const std::filesystem::path data = environmentVariable("LOCALAPPDATA");
  return data.empty() ? data : data / "Kaeshi";
}

}  // namespace kaeshi::impl::native
