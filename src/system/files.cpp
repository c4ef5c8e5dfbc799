#include "system/files.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail(const std::filesystem::path& path, std::string_view action, int code) {
  throw Error(path.string() + ": cannot " + std::string(action) + ": " +
              std::generic_category().message(code));
}

std::string readToEnd(const File& file, const std::filesystem::path& path) {
  std::string content;
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    content.append(block.data(), count);
  }
  if (std::ferror(file.get()) != 0) fail(path, "read", errno);
  return content;
}

bool syncToDisk(std::FILE* file) {
#ifdef _WIN32
  return _commit(fileno(file)) == 0;
#else
  return fsync(fileno(file)) == 0;
#endif
}

}  // namespace

std::string readFile(const std::filesystem::path& path) {
  const File file(std::fopen(path.string().c_str(), "rb"), std::fclose);
  if (!file) fail(path, "open", errno);
  return readToEnd(file, path);
}

std::string captureOutput(const std::function<void(std::FILE*)>& write) {
  constexpr const char* kName = "a temporary file";
  const File file(std::tmpfile(), std::fclose);
  if (!file) fail(kName, "open", errno);
  write(file.get());
  if (std::fseek(file.get(), 0, SEEK_SET) != 0) fail(kName, "write", errno);
  return readToEnd(file, kName);
}

void replaceFile(const std::filesystem::path& path, std::string_view content) {
  std::filesystem::path temporary = path;
  temporary += "." + std::to_string(getpid()) + ".tmp";
  File file(std::fopen(temporary.string().c_str(), "wb"), std::fclose);
  if (!file) fail(path, "write", errno);
  const bool written =
      std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
      std::fflush(file.get()) == 0 && syncToDisk(file.get());
  std::error_code error(written ? 0 : errno, std::generic_category());
  file.reset();
  if (written) std::filesystem::rename(temporary, path, error);
  if (written && !error) return;
  std::error_code ignored;
  std::filesystem::remove(temporary, ignored);
  fail(path, "write", error.value());
}

}  // namespace kaeshi::impl
