#include "system/native.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <thread>

#include "system/environment.hpp"

namespace kaeshi::impl::native {
namespace {

int flagsFor(Opening opening) {
  if (opening == Opening::Read) return O_RDONLY;
  if (opening == Opening::ReadPieces) return O_RDONLY | O_NONBLOCK;
  return O_WRONLY | O_CREAT | (opening == Opening::Create ? O_EXCL : O_APPEND);
}

bool isSameNode(const struct stat& one, const struct stat& other) {
  return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

}  // namespace

int open(const std::filesystem::path& path, Opening opening, std::filesystem::perms mode) {
  while (true) {
    const int descriptor =
        ::open(path.c_str(), flagsFor(opening) | O_CLOEXEC, static_cast<mode_t>(mode));
    if (descriptor < 0 || (opening != Opening::AppendAlone && opening != Opening::Lock)) {
      return descriptor;
    }
    // Any other failure means a file system without locks.
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      close(descriptor);
      errno = EWOULDBLOCK;
      return -1;
    }
    // The last holder may have removed the file after we opened it.
    if (opening != Opening::Lock || isSameFile(descriptor, path)) return descriptor;
    close(descriptor);
  }
}

void unlock(const std::filesystem::path& path) { unlink(path.c_str()); }

std::int64_t readAt(int descriptor, std::span<char> buffer, std::uint64_t offset) {
  return pread(descriptor, buffer.data(), buffer.size(), static_cast<off_t>(offset));
}

bool truncate(int descriptor, std::uint64_t size) {
  return ftruncate(descriptor, static_cast<off_t>(size)) == 0;
}

bool sync(int descriptor) { return fsync(descriptor) == 0; }

bool isSameFile(int descriptor, const std::filesystem::path& path) {
  struct stat opened {};
  struct stat named {};
  return fstat(descriptor, &opened) == 0 && stat(path.c_str(), &named) == 0 &&
         isSameNode(opened, named);
}

bool isSameFile(int descriptor, int another) {
  struct stat one {};
  struct stat other {};
  return fstat(descriptor, &one) == 0 && fstat(another, &other) == 0 && isSameNode(one, other);
}

std::filesystem::file_status statusOf(const std::filesystem::path& path, std::error_code& error) {
  return status(path, error);
}

std::filesystem::path followLinks(std::filesystem::path path) {
  while (is_symlink(path)) path = path.parent_path() / read_symlink(path);
  return path;
}

bool mayWrite(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

bool replace(const std::filesystem::path& target, const std::filesystem::path& replacement) {
  return std::rename(replacement.c_str(), target.c_str()) == 0;
}

void copyAccess(int descriptor, const std::filesystem::path& model) {
  struct stat status {};
  if (stat(model.c_str(), &status) != 0) return;
  // Only root may give a file away, but a member of its group may keep that.
  [[maybe_unused]] const bool owned =
      fchown(descriptor, status.st_uid, status.st_gid) == 0 ||
      fchown(descriptor, static_cast<uid_t>(-1), status.st_gid) == 0;
  fchmod(descriptor, status.st_mode & 07777);
}

bool openPipe(std::span<int, 2> ends) {
  if (pipe(ends.data()) != 0) return false;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return true;
}

void prepareStandardStreams() {
  // The next file to be opened would take a closed stream's number, and get what we print.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) ::open("/dev/null", O_RDONLY);
  }
}

void readBytesFromStandardInput() {}

bool takesEscapes(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::optional<std::size_t> terminalColumns() {
  winsize size{};
  if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

bool hasOwnWindow() { return false; }

void setInterruptHandler(void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
}

int cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<int>(std::thread::hardware_concurrency());
}

std::uint64_t physicalMemoryBytes() {
  return static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
         static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

void* mapPages(std::size_t bytes) {
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the system's own constant
  return pages == MAP_FAILED ? nullptr : pages;
}

void unmapPages(void* pages, std::size_t bytes) { munmap(pages, bytes); }

void preferHugePages([[maybe_unused]] void* pages, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  madvise(pages, bytes, MADV_HUGEPAGE);
#endif
}

std::filesystem::path dataFolder() {
  const std::filesystem::path home = environmentVariable("HOME");
#ifdef __APPLE__
  return home.empty() ? home : home / "Library/Application Support/Kaeshi";
#else
  // The XDG specification says to ignore a relative path.
  const std::filesystem::path data = environmentVariable("XDG_DATA_HOME");
  if (data.is_absolute()) return data / "kaeshi";
  return home.empty() ? home : home / ".local/share/kaeshi";
#endif
}

}  // namespace kaeshi::impl::native
