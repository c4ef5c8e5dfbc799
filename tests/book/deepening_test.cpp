#include <algorithm>
#include <set>

#include "book/book_support.hpp"
#include "book/deepener.hpp"
#include "book/popularity.hpp"
#include "core/random.hpp"
#include "formats/reader.hpp"

namespace kaeshi::impl {
namespace {

Position keyAfter(std::string_view moves) { return canonical(afterMoves(moves)).position; }

void deepen(BookDraft& draft, const DeepeningPlan& plan, int steps = 100'000) {
  Engine engine(nativeOptions({.hashMegabytes = 1}));
  BookDeepener deepener(draft, engine, plan);
  while (steps > 0 && !deepener.step({}).empty()) --steps;
  draft.backUp();
}

TEST(BookMerging, BackingUpOnlyWhatChangedGivesTheSameBook) {
  Random random(5);
  const BookDraft opening = smallOpeningBook();
  for (int round = 0; round < 25; ++round) {
    // The endgames bring passes, and the opening brings transpositions and mirror images.
    const BookDraft whole = round < 10 ? opening : wholeTree(randomPosition(random, 6));
    BookDraft base;
    BookDraft more;
    for (const BookEntry* entry : whole.parentsFirst()) {
      if (randomBelow(random, 10) != 0) base.put(*entry);
      if (randomBelow(random, 20) != 0) continue;
      BookEntry deeper = *entry;
      ++deeper.depth;
      deeper.leafScore = toCentidiscs(randomBelow(random, 20) - 10);
      more.put(deeper);
    }
    base.backUp();
    BookDraft plain = base;
    plain.merge(more);
    base.mergeAndBackUp(more);
    ASSERT_TRUE(base.encodeAsItIs() == plain.encode()) << "round " << round;
  }
}

TEST(BookMerging, AScoreIsBackedUpThroughAPass) {
  const Position passing = afterMoves("e6f6g6g7g8h6c3f8g5h8");
  ASSERT_TRUE(mustPass(passing));
  const Position key = canonical(passing).position;
  BookDraft base;
  base.put({key});
  base.backUp();
  BookDraft more;
  more.put({bookKeyAfter(passing, kPass), 700});
  base.mergeAndBackUp(more);
  EXPECT_EQ(base.find(key)->score, -700);
}

// With exact scores, which differ by two, only the best moves lose less than a disc.
int plainLineCount(Position position, bool chooses) {
  if (isGameOver(position)) return 1;
  std::set<Position> best;
  forEachMove(position, [&](Square move) {
    if (-plainMinimax(play(position, move)) == plainMinimax(position)) {
      best.insert(bookKeyAfter(position, move));
    }
  });
  int lines = chooses ? INT32_MAX : 0;
  for (const Position next : best) {
    const int after = plainLineCount(next, !chooses);
    lines = chooses ? std::min(lines, after) : lines + after;
  }
  return lines;
}

TEST(BookTrust, AWholeTreeHasNoErrorAndThePlainCountOfLines) {
  Random random(3);
  int most = 0;
  for (int round = 0; round < 12; ++round) {
    const Position root = randomPosition(random, 6);
    const auto answer = bookOf(wholeTree(root))->lookUp(root).value_or(BookAnswer{});
    const BookTrust trust = answer.trust.value_or(BookTrust{1});
    EXPECT_EQ(trust.error, 0);
    EXPECT_EQ(trust.lines, plainLineCount(root, true));
    EXPECT_EQ(trust.linesOfOpponent, plainLineCount(root, false));
    most = std::max(most, trust.lines);
  }
  EXPECT_GT(most, 1);
}

TEST(BookTrust, AnEstimateBesideASolveLeavesAnErrorThatShrinksWithItsLoss) {
  const Position solved = keyAfter("f5d6");
  const auto errorWithRivalAt = [&](Centidiscs score) {
    BookDraft draft;
    draft.put({keyAfter("f5")});
    draft.put({.position = solved, .depth = static_cast<std::uint8_t>(solved.emptyCount())});
    draft.put({.position = keyAfter("f5f6"), .score = score, .depth = 12});
    draft.put({.position = keyAfter("f5f4"), .score = 6400, .depth = 12});
    draft.backUp();
    return draft.find(keyAfter("f5"))->errorTenths;
  };
  EXPECT_GT(errorWithRivalAt(0), errorWithRivalAt(100));
  EXPECT_GT(errorWithRivalAt(100), errorWithRivalAt(6400));
  EXPECT_GT(errorWithRivalAt(6400), 0);
}

TEST(BookDeepener, WithoutALimitItEndsWithTheExactScore) {
  Random random(5);
  for (int round = 0; round < 10; ++round) {
    const Position root = canonical(randomPosition(random, 7)).position;
    BookDraft draft = grownBook({.root = root, .positions = 5}, 1);
    deepen(draft, {.root = root, .depth = 2, .maxLoss = kNoLossLimit});
    EXPECT_EQ(toDiscs(draft.find(root)->score), plainMinimax(root));
    EXPECT_EQ(draft.find(root)->errorTenths, 0);
  }
}

TEST(BookDeepener, CarriesTheBestLineToASolveAndNoFurther) {
  const Position root = afterMoves(pitfalls::kFullGame, 44);
  BookDraft draft;
  deepen(draft, {.root = root, .depth = 4, .maxLoss = 0, .plyCost = 0});
  Position last = canonical(root).position;
  for (BookMove best{.linked = true}; best.linked;) {
    best = std::ranges::max(movesOfEntry(*draft.find(last), draft), {}, &BookMove::score);
    if (best.linked) last = bookKeyAfter(last, best.move);
  }
  EXPECT_EQ(last.emptyCount(), 8);
  EXPECT_EQ(toDiscs(draft.find(last)->score), plainMinimax(last));
}

TEST(BookDeepener, NeverPutsAShallowerSearchInPlaceOfADeeperOne) {
  BookDraft draft = grownBook({.positions = 10}, 5);
  deepen(draft, {.depth = 2}, 10);
  EXPECT_GT(draft.size(), 10);
  for (const BookEntry* entry : draft.parentsFirst()) EXPECT_EQ(entry->depth, 5);
}

TEST(BookDeepener, ALineInWhichBothSidesErrWaitsForOneInWhichOnlyOneDoes) {
  BookDraft draft;
  const auto movesAt = [](Position key) {
    std::vector<std::uint8_t> moves;
    forEachMove(key, [&](Square move) { moves.push_back(move); });
    return moves;
  };
  const auto putSolved = [&](Position key, Centidiscs score) {
    draft.put({key, score, score, movesAt(key)[0], kSquares});
  };
  const auto putFork = [&](Position key, Centidiscs solved, Centidiscs leaf) {
    putSolved(bookKeyAfter(key, movesAt(key)[0]), static_cast<Centidiscs>(-solved));
    draft.put({key, solved, leaf, movesAt(key)[1], 2});
  };
  draft.put({keyAfter("f5")});
  putFork(keyAfter("f5d6"), 0, -100);
  putFork(keyAfter("f5f4"), 10, 0);
  putSolved(keyAfter("f5f6"), 6400);
  draft.backUp();
  deepen(draft, {.root = keyAfter("f5"), .depth = 2}, 1);
  const auto isExtended = [&](Position key) {
    return draft.find(bookKeyAfter(key, movesAt(key)[1])) != nullptr;
  };
  EXPECT_TRUE(isExtended(keyAfter("f5d6")));
  EXPECT_FALSE(isExtended(keyAfter("f5f4")));
}

std::vector<Position> likeliestAfter(const std::vector<std::pair<const char*, const char*>>& games,
                                     std::size_t wanted, int plies = 30) {
  Popularity popularity(nativeOptions({}), plies);
  for (const auto& [moves, date] : games) {
    Game game = readGame(moves);
    game.info.date = date;
    for (int copy = 0; copy < 50; ++copy) popularity.add(game);
  }
  return popularity.likeliest(wanted, {});
}

TEST(Popularity, ARecentGameOutweighsOldOnesInAnyOrientation) {
  const auto keys = likeliestAfter({{"f5f6", "1990"}, {"f5f6", "1991"}, {"d3e3", "2020"}}, 3);
  EXPECT_EQ(keys.back(), keyAfter("f5f4"));
  EXPECT_EQ(likeliestAfter({{"f5f6", ""}, {"f5f6", ""}, {"d3e3", ""}}, 3).back(), keyAfter("f5f6"));
}

TEST(Popularity, WithoutGamesItReachesEachPositionOnceWithinThePlies) {
  const std::vector<Position> keys = likeliestAfter({}, 1000, 4);
  // The distinct positions after 0 to 4 moves: 1, 1, 3, 14 and 60.
  EXPECT_EQ(keys.size(), 79);
  EXPECT_EQ(std::set(keys.begin(), keys.end()).size(), 79);
}

}  // namespace
}  // namespace kaeshi::impl
