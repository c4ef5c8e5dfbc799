#pragma once

// When the book is followed or shown, and when the search is.

#include "book/book.hpp"
#include "core/random.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

struct BookPlay {
  std::shared_ptr<const Book> book{};  // may be null
  // Any move within this many discs of the best may be drawn. With 0 there is no chance in it.
  double variety = 0;
  // The discs that a move is worth to the mover if its book line ends in a solved draw.
  double drawScore = 0;
  // A wider variety for the first moves, while the mover is not behind.
  double earlyVariety = 0;
};

struct ChosenMove {
  // The best line is the move. A book move is an estimate, and its only line.
  Result result;
  bool fromBook = false;
};

// Nothing out of book, and where the book's best move is its leaf: that is the word of one search,
// and a new one is as good.
std::optional<BookMove> drawBookMove(const BookPlay& play, Position position, Random& random);

// A book score never overrides a proved one. So where a search might prove the outcome, it runs
// first, and the book is followed only if it did not.
ChosenMove bookOrSearch(const BookPlay& play, Random& random, Engine& engine, Position position,
                        const Limits& limits, const std::stop_token& stop = {},
                        const ProgressCallback& onProgress = {});

// The links among the book's best `count` moves; none where a search might prove the outcome.
std::vector<Line> bookLines(const BookPlay& play, Position position, const Limits& limits,
                            int count);

// What to show beside a search's result: the book's answer, until the outcome is proved.
// `book` may be null.
std::optional<BookAnswer> bookUntilProved(const Book* book, Position position,
                                          const Result& result);

}  // namespace kaeshi::impl
