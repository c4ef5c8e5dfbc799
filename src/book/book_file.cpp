// All that the book layer does with files. A build that has none leaves this file out.

#include "book/book_file.hpp"

#include "system/random_access_file.hpp"

namespace kaeshi::impl {

std::shared_ptr<const Book> Book::open(const std::filesystem::path& path) {
  const auto file = std::make_shared<const RandomAccessFile>(path);
  const auto read = [file](std::uint64_t offset, std::size_t bytes) {
    return file->read(offset, bytes);
  };
  return checked({file->size(), read}, path.string());
}

BookDraft BookFile::load() const {
  return file_.holdsAnything() ? BookDraft(*Book::open(file_.path())) : BookDraft();
}

}  // namespace kaeshi::impl
