#pragma once

// What the user has added to the opening book in the app. It is a small book that is sound by
// itself, so it can be laid over any other, that of a later release included.

#include <mutex>
#include <span>

#include "archive/database.hpp"
#include "book/draft.hpp"

namespace kaeshi::impl {

BookDraft loadOwnBook(Database& database);
// Takes the entries of the `searched` positions from `whole`.
void addToOwnBook(Database& database, const BookDraft& whole, std::span<const Position> searched);

// Keeps the last merged book, since merging reads all of it. Any thread may call it.
class OwnBookCache {
 public:
  // `base` must be the same in every call.
  std::shared_ptr<const Book> over(const std::shared_ptr<const Book>& base, Database& database);

 private:
  std::mutex mutex_;
  std::string content_;
  std::shared_ptr<const Book> merged_;
};

}  // namespace kaeshi::impl
