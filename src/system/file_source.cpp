#include "system/file_source.hpp"

#include <unistd.h>

#include <cerrno>
#include <memory>

#include "base/error.hpp"
#include "system/codes.hpp"
#include "system/file.hpp"
#include "system/native.hpp"

namespace kaeshi::impl {
namespace {

// Unlike fread, this does not wait for a pipe to fill the buffer.
std::size_t readAvailable(int descriptor, std::span<char> buffer) {
  while (true) {
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) throw Error(codes::kCannotReadStream, causeOf(errno));
  }
}

}  // namespace

ByteSource openFileSource(const std::filesystem::path& path) {
  return [file = std::make_shared<const File>(path, native::Opening::Read)](
             std::span<char> buffer) { return readAvailable(file->descriptor(), buffer); };
}

ByteSource standardInputSource() {
  native::readBytesFromStandardInput();
  return [](std::span<char> buffer) { return readAvailable(STDIN_FILENO, buffer); };
}

}  // namespace kaeshi::impl
