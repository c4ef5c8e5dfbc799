#include "system/random_access_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "system/error.hpp"

namespace kaeshi::impl {

// Without O_NONBLOCK, opening a named pipe would wait for a writer.
RandomAccessFile::RandomAccessFile(std::filesystem::path path)
    : path_(std::move(path)), descriptor_(open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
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
