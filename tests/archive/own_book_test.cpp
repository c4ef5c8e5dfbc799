#include "archive/own_book.hpp"

#include <algorithm>

#include "archive_support.hpp"
#include "book/book_support.hpp"
#include "book/deepener.hpp"

namespace kaeshi::impl {
namespace {

class OwnBookTest : public ArchiveTest {
 protected:
  // Returns the whole book as the deepener left it.
  BookDraft deepen(const char* moves) {
    BookDraft draft(*cache.over(base, database));
    BookDeepener deepener(draft, engine, {.root = afterMoves(moves), .depth = 3});
    std::vector<Position> searched;
    for (int step = 0; step < 40; ++step) {
      std::ranges::copy(deepener.step({}), std::back_inserter(searched));
    }
    addToOwnBook(database, draft, searched);
    return draft;
  }

  Engine engine{nativeOptions({.hashMegabytes = 1})};
  std::shared_ptr<const Book> base = bookOf(smallOpeningBook());
  OwnBookCache cache;
};

TEST_F(OwnBookTest, LaidOverItsBookItGivesWhatTheDeepenerFound) {
  EXPECT_EQ(cache.over(base, database), base);
  for (const char* moves : {"f5d6", "f5f6", "f5d6"}) {
    const auto expected = bookOf(deepen(moves));
    const auto merged = cache.over(base, database);
    ASSERT_EQ(merged->size(), expected->size());
    const BookDraft all(*expected);
    for (const BookEntry* entry : all.parentsFirst()) {
      ASSERT_EQ(merged->find(entry->position).value_or(BookEntry{}).score, entry->score);
    }
  }
  EXPECT_GT(cache.over(base, database)->size(), base->size());
}

TEST_F(OwnBookTest, ItKeepsItsScoresWithoutTheBookThatItWasMadeOn) {
  const auto whole = bookOf(deepen("f5d6"));
  const BookDraft own = loadOwnBook(database);
  EXPECT_LT(own.size(), whole->size());
  for (const BookEntry* entry : own.parentsFirst()) {
    EXPECT_EQ(entry->score, whole->find(entry->position).value_or(BookEntry{}).score);
  }
}

TEST_F(OwnBookTest, ADamagedOneIsRefusedAndKept) {
  database.run("INSERT INTO own_book VALUES (1, 'KAESHIBK')");
  EXPECT_NE(refusalOf([&] { deepen("f5"); }).find("own_book"), std::string::npos);
  EXPECT_EQ(database.integer("SELECT length(content) FROM own_book"), 8);
}

}  // namespace
}  // namespace kaeshi::impl
