#include "book/book.hpp"
#include "system/embed.hpp"

KAESHI_EMBED_FILE(book, KAESHI_BOOK_FILE)

namespace kaeshi::impl {

std::string_view builtInBookFile() { return embedded::book(); }

std::shared_ptr<const Book> builtInBook() {
  static const auto book = Book::fromStaticBytes(builtInBookFile(), "the built-in book");
  return book;
}

}  // namespace kaeshi::impl
