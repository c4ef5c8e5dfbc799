#include "book/book.hpp"
#include "system/embed.hpp"

KAESHI_EMBED_FILE(book, KAESHI_BOOK_FILE)

namespace kaeshi::impl {

std::shared_ptr<const Book> builtInBook() {
  static const auto book = Book::fromStaticBytes(embedded::book(), "the built-in book");
  return book;
}

}  // namespace kaeshi::impl
