// All that the book layer does with files. A build that has none leaves this file out.

#include "book/book_file.hpp"

#include "system/random_access_file.hpp"

namespace kaeshi::impl {
namespace {

// Edax's is left for load() to refuse, with advice.
bool startsAsAnyBook(std::string_view head) {
  return contentOf(head) == Content::Book || contentOf(head) == Content::EdaxBook;
}

}  // namespace

std::shared_ptr<const Book> Book::open(const std::filesystem::path& path) {
  const auto file = std::make_shared<const RandomAccessFile>(path);
  const auto read = [file](std::uint64_t offset, std::size_t bytes) {
    return file->read(offset, bytes);
  };
  return checked({file->size(), read}, path.string());
}

BookFile::BookFile(const std::filesystem::path& path, const InputNames& inputs)
    : file_(path, {describe(Content::Book), startsAsAnyBook}, inputs), claim_(file_) {}

BookDraft BookFile::load() const {
  return file_.holdsAnything() ? BookDraft(*Book::open(file_.path())) : BookDraft();
}

}  // namespace kaeshi::impl
