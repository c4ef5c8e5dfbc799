#include "system/random_access_file.hpp"

#include <sys/stat.h>

#include "base/error.hpp"
#include "system/codes.hpp"
#include "system/native.hpp"

namespace kaeshi::impl {

RandomAccessFile::RandomAccessFile(const std::filesystem::path& path)
    : File(path, native::Opening::ReadPieces) {
  struct stat status {};
  if (fstat(descriptor(), &status) != 0 || !S_ISREG(status.st_mode)) {
    throw Error(codes::kCannotReadFile, path.string(), Message(codes::kNotRegularFile));
  }
  size_ = static_cast<std::uint64_t>(status.st_size);
}

}  // namespace kaeshi::impl
