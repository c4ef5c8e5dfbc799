#pragma once

#include "book/choice.hpp"
#include "human/sparring.hpp"

namespace kaeshi::impl {

// How the levels use a book. So few lines hold the draw that a level which kept to them would
// repeat its games. Like people, it also opens with lines that lose by the narrowest margin.
inline BookPlay sparringPlay(std::shared_ptr<const Book> book) {
  return {.book = std::move(book), .variety = 1, .earlyVariety = 3};
}

// Hands the book to a SparringPartner, whose own layer knows nothing of books.
inline BookSearch sparringBook(BookPlay play) {
  return
      [play = std::move(play)](auto&&... request) { return bookOrSearch(play, request...).result; };
}

}  // namespace kaeshi::impl
