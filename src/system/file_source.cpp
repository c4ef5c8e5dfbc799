#include "system/file_source.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

// Unlike fread, this does not wait for a pipe to fill the buffer.
std::size_t readAvailable(int descriptor, std::span<char> buffer) {
  while (true) {
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw Error("cannot read: " + std::generic_category().message(errno));
  }
}

}  // namespace

ByteSource openFileSource(const std::filesystem::path& path) {
  std::FILE* opened = std::fopen(path.string().c_str(), "rb");
  if (opened == nullptr) {
    throw Error(path.string() + ": cannot open: " + std::generic_category().message(errno));
  }
  const std::shared_ptr<std::FILE> file(opened, std::fclose);
  return [file](std::span<char> buffer) { return readAvailable(fileno(file.get()), buffer); };
}

ByteSource standardInputSource() {
#ifdef _WIN32
  _setmode(STDIN_FILENO, _O_BINARY);
#endif
  return [](std::span<char> buffer) { return readAvailable(STDIN_FILENO, buffer); };
}

}  // namespace kaeshi::impl
