#include "system/random_access_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef _WIN32
#include <windows.h>
#endif

#include <cerrno>
#include <system_error>

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

#ifdef _WIN32

int openForPieces(const std::filesystem::path& path) {
  return _wopen(path.c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
}

ssize_t pread(int descriptor, char* buffer, std::size_t bytes, off_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  DWORD got = 0;
  const bool done = ReadFile(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)), buffer,
                             static_cast<DWORD>(bytes), &got, &place) != 0;
  if (done || GetLastError() == ERROR_HANDLE_EOF) return got;
  errno = EIO;
  return -1;
}

#else

// Without O_NONBLOCK, opening a named pipe would wait for a writer.
int openForPieces(const std::filesystem::path& path) {
  return open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
}

#endif

}  // namespace

RandomAccessFile::RandomAccessFile(std::filesystem::path path)
    : path_(std::move(path)), descriptor_(openForPieces(path_)) {
  if (descriptor_ < 0) fail(std::generic_category().message(errno));
  struct stat status {};
  if (fstat(descriptor_, &status) != 0 || !S_ISREG(status.st_mode)) {
    close(descriptor_);
    fail("it is not a regular file");
  }
  size_ = static_cast<std::uint64_t>(status.st_size);
}

RandomAccessFile::~RandomAccessFile() { close(descriptor_); }

std::string RandomAccessFile::read(std::uint64_t offset, std::size_t bytes) const {
  std::string piece(bytes, '\0');
  std::size_t filled = 0;
  while (filled < bytes) {
    const ssize_t got =
        pread(descriptor_, &piece[filled], bytes - filled, static_cast<off_t>(offset + filled));
    if (got == 0) break;
    if (got < 0 && errno != EINTR) fail(std::generic_category().message(errno));
    if (got > 0) filled += static_cast<std::size_t>(got);
  }
  piece.resize(filled);
  return piece;
}

void RandomAccessFile::fail(const std::string& cause) const {
  throw Error(path_.string() + ": cannot read: " + cause);
}

}  // namespace kaeshi::impl
