#include "book/book_support.hpp"
#include "book/opening_names.hpp"

namespace kaeshi::impl {
namespace {

std::string refusalOfBook(const std::string& content) {
  return refusalOf([&] { Book::fromBytes(content, "b"); });
}

std::string refusalOfEdax(const std::string& content) {
  return refusalOf([&] { readEdaxBook(content, "e"); });
}

TEST(BookFile, KeepsEveryEntryAcrossBlocks) {
  const BookDraft draft = smallOpeningBook();
  const auto book = bookOf(draft);
  EXPECT_GT(book->blockCount(), 2);
  for (const BookEntry* entry : draft.parentsFirst()) {
    EXPECT_EQ(book->find(entry->position), *entry);
  }
  EXPECT_FALSE(book->lookUp(afterMoves(pitfalls::kFullGame, 40)));
  EXPECT_FALSE(bookOf({})->lookUp(Position::start()));
}

TEST(BookFile, AnyChangedOrMissingByteIsRefused) {
  const std::string content = grownBook({.positions = 12}, 1).encode();
  for (std::size_t at = 0; at < content.size(); ++at) {
    std::string changed = content;
    changed[at] ^= 0x10;
    EXPECT_NE(refusalOfBook(changed), "accepted") << at;
    EXPECT_NE(refusalOfBook(content.substr(0, at)), "accepted") << at;
  }
  EXPECT_NE(refusalOfBook(content + '\0'), "accepted");
  std::string newer = content;
  newer[8] = 3;
  EXPECT_EQ(refusalOfBook(newer), "b: a book file of version 3; this program reads version 2");
}

TEST(BookFile, OneOfVersion1GetsItsTrustWhenItIsWrittenAgain) {
  const auto old = Book::open("tests/releases/1/files/small.book");
  const BookAnswer before = old->lookUp(afterMoves("f5")).value_or(BookAnswer{});
  const BookAnswer after = bookOf(BookDraft(*old))->lookUp(afterMoves("f5")).value_or(BookAnswer{});
  EXPECT_EQ(before.score, 1);
  EXPECT_EQ(after.score, 1);
  EXPECT_FALSE(before.trust);
  EXPECT_GT(after.trust.value_or(BookTrust{}).error, 0);
}

TEST(BookFile, AStartThatListsD4IsRefusedInBothFormats) {
  const BookEntry entry{.position = canonical(Position::start()).position, .leaf = 27};
  EXPECT_EQ(refusalOfBook(encodeBook({&entry, 1})),
            "b: the start position lists d4, which is not legal there");
  std::string edax = writeEdaxBook(grownBook({.positions = 1}, 1));
  edax.back() = 27;
  EXPECT_EQ(refusalOfEdax(edax),
            "e, record 1: the start position lists d4, which is not legal there");
}

TEST(BookFile, AScoreThatDoesNotBackUpFailsVerification) {
  BookDraft draft = smallOpeningBook();
  EXPECT_EQ(refusalOf([&] { checkBackedUp(draft, "b"); }), "accepted");
  BookEntry start = *draft.parentsFirst().front();
  ++start.score;
  draft.put(start);
  EXPECT_EQ(refusalOf([&] { checkBackedUp(draft, "b"); }),
            "b: the score of the start position is not that of its best move");
}

TEST(EdaxBook, ARoundTripOnlyRoundsTheScores) {
  const BookDraft ours = smallOpeningBook();
  const BookDraft back = readEdaxBook(writeEdaxBook(ours), "e");
  ASSERT_EQ(back.size(), ours.size());
  EXPECT_EQ(refusalOf([&] { checkBackedUp(back, "e"); }), "accepted");
  for (const BookEntry* entry : ours.parentsFirst()) {
    EXPECT_EQ(toDiscs(back.find(entry->position)->score), std::round(toDiscs(entry->score)));
  }
}

TEST(EdaxBook, TheBooksLevelMakesNoEstimateASolve) {
  BookDraft ours = grownBook({.positions = 5}, 8);
  const BookDraft ending =
      grownBook({.root = afterMoves(pitfalls::kFullGame, 53), .limits = {}, .positions = 1}, 1);
  ours.merge(ending);
  ours.backUp();
  const BookDraft back = readEdaxBook(writeEdaxBook(ours), "e");
  ASSERT_EQ(ours.usualDepth(), 8);
  for (const BookEntry* entry : ours.parentsFirst()) {
    EXPECT_FALSE(back.find(entry->position)->leafIsSolved());
  }
}

TEST(EdaxBook, ACutOrNewerFileIsRefused) {
  std::string content = writeEdaxBook(grownBook({.positions = 5}, 1));
  for (std::size_t size = 0; size < content.size(); ++size) {
    EXPECT_NE(refusalOfEdax(content.substr(0, size)), "accepted") << size;
  }
  content[8] = 5;
  EXPECT_EQ(refusalOfEdax(content), "e: an Edax book of version 5; this program reads version 4");
}

TEST(OpeningNames, EachIsLegalDistinctAndFoundInAnyOrientation) {
  for (const OpeningName& opening : openingNames()) {
    for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      EXPECT_EQ(openingAt(transform(afterMoves(opening.moves), symmetry)), &opening);
    }
  }
  EXPECT_EQ(openingAt(Position::start()), nullptr);
  EXPECT_EQ(bothNames(*openingAt(afterMoves("c4e3f6e6f5"))), "Tiger (虎定石)");
}

TEST(BuiltInBook, IsSoundLargeAndKnowsThatTheGameIsADraw) {
  const auto book = builtInBook();
  EXPECT_GE(book->size(), 300'000);
  EXPECT_EQ(refusalOf([&] { checkBackedUp(BookDraft(*book), "b"); }), "accepted");
  const BookAnswer start = book->lookUp(Position::start()).value_or(BookAnswer{});
  ASSERT_EQ(start.moves.size(), 4);
  EXPECT_LE(std::abs(start.score), 0.5);
  for (const BookMove& move : start.moves) EXPECT_EQ(move.score, start.score);
}

}  // namespace
}  // namespace kaeshi::impl
