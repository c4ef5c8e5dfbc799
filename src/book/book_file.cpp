// All that the book layer does with files. A build that has none leaves this file out.

#include "book/draft.hpp"
#include "system/files.hpp"
#include "system/random_access_file.hpp"

namespace kaeshi::impl {

std::shared_ptr<const Book> Book::open(const std::filesystem::path& path) {
  const auto file = std::make_shared<const RandomAccessFile>(path);
  const auto read = [file](std::uint64_t offset, std::size_t bytes) {
    return file->read(offset, bytes);
  };
  return checked({file->size(), read}, path.string());
}

BookDraft BookDraft::loadIfPresent(const std::filesystem::path& path) {
  std::error_code unknown;
  const bool absent = !std::filesystem::exists(path, unknown) && !unknown;
  return absent ? BookDraft() : BookDraft(*Book::open(path));
}

void BookDraft::save(const std::filesystem::path& path) { replaceFile(path, encode()); }

}  // namespace kaeshi::impl
