#include "system/files.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>

#include "base/error.hpp"
#include "system/codes.hpp"
#include "system/native.hpp"
#include "system/output_file.hpp"

namespace kaeshi::impl {

std::string readFile(const std::filesystem::path& path) {
  const File file(path, native::Opening::Read);
  std::string content;
  std::array<char, 65536> block{};
  while (const ssize_t count = read(file.descriptor(), block.data(), block.size())) {
    if (count > 0) {
      content.append(block.data(), static_cast<std::size_t>(count));
    } else if (errno != EINTR) {
      throw Error(codes::kCannotReadFile, path.string(), causeOf(errno));
    }
  }
  return content;
}

void replaceFile(const std::filesystem::path& path, std::string_view content) {
  OutputFile(path, contentOf(content)).replace(content);
}

}  // namespace kaeshi::impl
