#include "book/book.hpp"
#include "system/embed.hpp"

KAESHI_EMBED_FILE(book, KAESHI_BOOK_FILE)

namespace kaeshi::impl {

std::string_view builtInBookFile() { return embedded::book(); }

std::shared_ptr<const Book> builtInBook() {
  const auto read = [](std::uint64_t offset, std::size_t bytes) {
    return std::string(builtInBookFile().substr(offset, bytes));
  };
  static const auto book = Book::fromSource({builtInBookFile().size(), read}, "the built-in book");
  return book;
}

}  // namespace kaeshi::impl
