#include "archive/own_book.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

std::string ownBookContent(Database& database) {
  Statement row = database.query("SELECT content FROM own_book");
  return row.next() ? std::string(row.text(0)) : "";
}

BookDraft draftOfOwnBook(const Database& database, const std::string& content) try {
  return content.empty() ? BookDraft() : BookDraft(*Book::fromBytes(content, "own_book"));
} catch (const Error& error) {
  database.refuseAsDamaged(error.message());
}

// An entry that has the same score without any link.
BookEntry standInFor(const BookEntry& entry, const BookDraft& whole) {
  const std::vector<BookMove> moves = movesOfEntry(entry, whole);
  return moves.empty() ? entry : withLeaf(entry, std::ranges::max(moves, {}, &BookMove::score));
}

}  // namespace

BookDraft loadOwnBook(Database& database) {
  return draftOfOwnBook(database, ownBookContent(database));
}

void addToOwnBook(Database& database, const BookDraft& whole, std::span<const Position> searched) {
  Transaction transaction(database);
  BookDraft own = loadOwnBook(database);
  for (const Position key : searched) own.put(*whole.find(key));
  // A leaf is only the best of the moves without a link, so the links must be kept with it.
  for (const Position key : searched) {
    forEachMove(key, [&](Square move) {
      const BookEntry* next = whole.find(bookKeyAfter(key, move));
      if (next != nullptr && own.find(next->position) == nullptr) own.put(standInFor(*next, whole));
    });
  }
  database.run("REPLACE INTO own_book VALUES (1, ?)", Blob{own.encode()});
  transaction.commit();
}

std::shared_ptr<const Book> OwnBookCache::over(const std::shared_ptr<const Book>& base,
                                               Database& database) {
  std::string content = ownBookContent(database);
  if (content.empty()) return base;
  const std::scoped_lock lock(mutex_);
  if (content != content_) {
    BookDraft draft(*base);
    draft.mergeAndBackUp(draftOfOwnBook(database, content));
    merged_ = Book::fromBytes(draft.encodeAsItIs(), base->name());
    content_ = std::move(content);
  }
  return merged_;
}

}  // namespace kaeshi::impl
