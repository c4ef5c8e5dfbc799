#include "system/files.hpp"

#include <array>
#include <cerrno>
#include <memory>

#include "base/error.hpp"
#include "system/codes.hpp"
#include "system/output_file.hpp"

namespace kaeshi::impl {
namespace {

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string readToEnd(const Stream& stream, const Message& name) {
  std::string content;
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), stream.get())) {
    content.append(block.data(), count);
  }
  if (std::ferror(stream.get()) != 0) throw Error(codes::kCannotReadFile, name, causeOf(errno));
  return content;
}

}  // namespace

std::string readFile(const std::filesystem::path& path) {
  const Message name = Message::verbatim(path.string());
  const Stream stream(std::fopen(path.string().c_str(), "rb"), std::fclose);
  if (!stream) throw Error(codes::kCannotOpenFile, name, causeOf(errno));
  return readToEnd(stream, name);
}

void replaceFile(const std::filesystem::path& path, std::string_view content) {
  OutputFile(path, contentOf(content)).replace(content);
}

}  // namespace kaeshi::impl
