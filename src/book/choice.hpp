#pragma once

// When a player follows the book, and with which move.

#include "book/book.hpp"
#include "core/random.hpp"
#include "search/request.hpp"

namespace kaeshi::impl {

struct BookPlay {
  std::shared_ptr<const Book> book{};  // may be null
  // Any move within this many discs of the best may be drawn. With 0 there is no chance in it.
  double variety = 0;
  // The discs that a move which scores a draw is worth to the mover.
  double drawScore = 0;
};

// Nothing out of book, and where the book's best move is its leaf: that is the word of one search,
// and a new one is as good.
std::optional<BookMove> drawBookMove(const BookPlay& play, Position position, Random& random);

// A book score never overrides a proved one. So where a search might prove the score, it runs
// first, and the book is followed only if it did not.
bool mightProve(Position position, const Limits& limits);
inline bool isProved(const Line& line) { return line.proof >= Proof::Outcome; }

}  // namespace kaeshi::impl
