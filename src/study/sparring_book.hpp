#pragma once

#include "book/choice.hpp"
#include "human/sparring.hpp"

namespace kaeshi::impl {

// Hands the book to a SparringPartner, whose own layer knows nothing of books.
inline BookSearch sparringBook(BookPlay play) {
  return
      [play = std::move(play)](auto&&... request) { return bookOrSearch(play, request...).result; };
}

}  // namespace kaeshi::impl
