#pragma once

#include <unordered_map>

#include "book/book.hpp"

namespace kaeshi::impl {

struct PositionHash {
  std::size_t operator()(Position position) const noexcept { return position.hash(); }
};

template <typename Value>
using PositionMap = std::unordered_map<Position, Value, PositionHash>;

// A whole book in memory, to be changed. Its positions are canonical.
class BookDraft {
 public:
  BookDraft() = default;
  // Throws Error if any part of the book is damaged.
  explicit BookDraft(const Book& book);

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const BookEntry* find(Position key) const;
  // Adds or replaces. Scores are out of date until backUp().
  void put(const BookEntry& entry) { entries_[entry.position] = entry; }

  // Every entry comes before those that its moves lead to.
  [[nodiscard]] std::vector<const BookEntry*> parentsFirst() const;
  [[nodiscard]] Bitboard unlinkedMoves(Position position) const;
  // The best move without a link is not known, as the leaf was linked after its search.
  [[nodiscard]] bool lacksLeaf(const BookEntry& entry) const;
  [[nodiscard]] std::vector<Position> positionsLackingLeaf() const;
  // The commonest depth, and at least 1. Solved positions count only if there are no others.
  [[nodiscard]] int usualDepth() const;
  // The entry with the score and the trust that follow from its children's.
  [[nodiscard]] BookEntry backedUp(BookEntry entry) const;

  void backUp();
  // Only these positions, which the draft must hold.
  void backUp(std::vector<Position> positions);
  // Where both have a position, a leaf that is still unlinked wins, and then the deeper search.
  void merge(const BookDraft& more);
  // The same as merge() and backUp(), for a draft that was backed up. It is quick when `more` is
  // small.
  void mergeAndBackUp(const BookDraft& more);

  // Backs the scores up first.
  std::string encode();
  [[nodiscard]] std::string encodeAsItIs() const;

 private:
  [[nodiscard]] std::vector<const BookEntry*> childrenFirst() const;

  PositionMap<BookEntry> entries_;
};

// Throws Error, starting with `name`, at the first score that does not follow from its moves.
void checkBackedUp(const BookDraft& draft, const std::string& name);

}  // namespace kaeshi::impl
