#include "system/append_file.hpp"

#include <fcntl.h>
#include <unistd.h>
#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#endif

#include <cerrno>
#include <system_error>

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

[[noreturn]] void failToAppend(const std::filesystem::path& path) {
  const int code = errno;
  throw Error(path.string() + ": cannot write: " + std::generic_category().message(code));
}

#ifdef _WIN32
int openAlone(const std::filesystem::path& path) {
  return _wsopen(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_BINARY | O_NOINHERIT, _SH_DENYWR,
                 _S_IREAD | _S_IWRITE);
}

int cutTo(int descriptor, std::uint64_t size) {
  return _chsize_s(descriptor, static_cast<std::int64_t>(size));
}

int waitForDisk(int descriptor) { return _commit(descriptor); }
#else
int openAlone(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    close(descriptor);
    throw Error(path.string() + ": another process is writing it");
  }
  return descriptor;
}

int cutTo(int descriptor, std::uint64_t size) {
  return ftruncate(descriptor, static_cast<off_t>(size));
}

int waitForDisk(int descriptor) { return fsync(descriptor); }
#endif

}  // namespace

AppendFile::AppendFile(std::filesystem::path path)
    : path_(std::move(path)), descriptor_(openAlone(path_)) {
  if (descriptor_ < 0) failToAppend(path_);
}

AppendFile::~AppendFile() { close(descriptor_); }

void AppendFile::append(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) failToAppend(path_);
    if (written > 0) bytes.remove_prefix(written);
  }
}

void AppendFile::truncate(std::uint64_t size) const {
  if (cutTo(descriptor_, size) != 0) failToAppend(path_);
}

void AppendFile::sync() const {
  if (waitForDisk(descriptor_) != 0) failToAppend(path_);
}

}  // namespace kaeshi::impl
