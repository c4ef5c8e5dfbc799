#pragma once

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "book/edax.hpp"
#include "book/grower.hpp"
#include "runtime/native_engine.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {

inline BookDraft grownBook(const GrowthPlan& plan, int depth, int threads = 1) {
  BookDraft draft;
  BookGrower(draft, nativeOptions({.threads = threads, .hashMegabytes = 2}), depth).grow(plan);
  draft.backUp();
  return draft;
}

inline BookDraft smallOpeningBook() { return grownBook({.positions = 300}, 2); }

// Every line from `root` to the end of the game.
inline BookDraft wholeTree(Position root, int threads = 1) {
  return grownBook({.root = root, .limits = {}}, 1, threads);
}

inline std::shared_ptr<const Book> bookOf(BookDraft draft) {
  return Book::fromBytes(draft.encode(), "test");
}

inline Position afterMoves(std::string_view transcript, std::size_t moves = 60) {
  return pitfalls::boardAfter(transcript, moves).position;
}

inline int plainMinimax(Position position) {
  if (isGameOver(position)) return position.finalScore();
  if (mustPass(position)) return -plainMinimax(position.passed());
  int best = -kMaxDiscScore;
  for (const Square move : SquaresOf(legalMoves(position))) {
    best = std::max(best, -plainMinimax(play(position, move)));
  }
  return best;
}

// The message of the Error that `action` throws.
template <typename Action>
std::string refusalOf(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace kaeshi::impl
