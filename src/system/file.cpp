#include "system/file.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "base/error.hpp"
#include "system/codes.hpp"
#include "system/native.hpp"

namespace kaeshi::impl {

File::File(const std::filesystem::path& path, native::Opening opening)
    : name_(path.string()), descriptor_(native::open(path, opening, kUsualMode)) {
  if (descriptor_ >= 0) return;
  if (opening == native::Opening::Read) fail(codes::kCannotOpenFile);
  if (opening == native::Opening::ReadPieces) fail(codes::kCannotReadFile);
  if (errno == EWOULDBLOCK) throw Error(codes::kFileBeingWritten, name_);
  fail(codes::kCannotWriteFile);
}

File::File(int descriptor, std::string name) : name_(std::move(name)), descriptor_(descriptor) {
  if (descriptor_ < 0) fail(codes::kCannotWriteFile);
}

File::~File() { close(descriptor_); }

std::string File::read(std::uint64_t offset, std::size_t bytes) const {
  std::string piece(bytes, '\0');
  std::size_t filled = 0;
  while (filled < bytes) {
    const std::int64_t got =
        native::readAt(descriptor_, std::span(piece).subspan(filled), offset + filled);
    if (got == 0) break;
    if (got < 0 && errno != EINTR) fail(codes::kCannotReadFile);
    if (got > 0) filled += static_cast<std::size_t>(got);
  }
  piece.resize(filled);
  return piece;
}

void File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail(codes::kCannotWriteFile);
    if (written > 0) bytes.remove_prefix(written);
  }
}

void File::truncate(std::uint64_t size) const {
  if (!native::truncate(descriptor_, size)) fail(codes::kCannotWriteFile);
}

void File::sync() const {
  if (!native::sync(descriptor_)) fail(codes::kCannotWriteFile);
}

void File::fail(const Code& code) const { throw Error(code, name_, causeOf(errno)); }

Message causeOf(int error) {
  if (error == ENOENT) return Message(codes::kNoSuchFile);
  if (error == EACCES) return Message(codes::kPermissionDenied);
  if (error == ENOSPC) return Message(codes::kDiskFull);
  return Message::verbatim(std::generic_category().message(error));
}

}  // namespace kaeshi::impl
