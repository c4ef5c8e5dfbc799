#include <map>
#include <set>

#include "book/book_support.hpp"
#include "book/choice.hpp"
#include "book/leaf_search.hpp"
#include "formats/reader.hpp"
#include "runtime/native_engine.hpp"

namespace kaeshi::impl {
namespace {

std::map<std::string, double> scoresByMove(const Book& book, Position position) {
  std::map<std::string, double> scores;
  const BookAnswer answer = book.lookUp(position).value_or(BookAnswer{});
  for (const BookMove& move : answer.moves) scores[moveName(move.move)] = move.score;
  return scores;
}

TEST(BookGrower, AWholeTreeBacksUpToMinimaxInEveryOrientation) {
  Random random(7);
  for (int round = 0; round < 12; ++round) {
    const Position root = randomPosition(random, 6);
    BookDraft draft = wholeTree(root, 1 + round % 3);
    for (const BookEntry* entry : draft.parentsFirst()) {
      ASSERT_EQ(toDiscs(entry->score), plainMinimax(entry->position));
    }
    const Position turned = transform(root, round % kSymmetries);
    std::map<std::string, double> expected;
    forEachMove(turned,
                [&](Square move) { expected[moveName(move)] = -plainMinimax(play(turned, move)); });
    EXPECT_EQ(scoresByMove(*bookOf(draft), turned), expected);
  }
}

TEST(BookGrower, APassSurvivesPruningAndExport) {
  const Position root = afterMoves(pitfalls::kFullGame, 56);
  const Position passing = afterMoves(pitfalls::kFullGame, 57);
  const BookDraft whole = wholeTree(root);
  const BookDraft pruned = prunedBook(whole, {.maxLoss = 0});
  EXPECT_LT(pruned.size(), whole.size());
  using Scores = std::map<std::string, double>;
  for (const BookDraft& draft : {whole, pruned, readEdaxBook(writeEdaxBook(pruned), "edax")}) {
    const auto book = bookOf(draft);
    EXPECT_EQ(scoresByMove(*book, root), (Scores{{"b1", 18}, {"a5", 18}, {"h7", 18}, {"a7", 10}}));
    EXPECT_EQ(scoresByMove(*book, passing), (Scores{{"pass", -18}}));
    EXPECT_EQ(scoresByMove(*book, passing.passed()), (Scores{{"b1", 18}, {"a5", 18}, {"a7", 8}}));
  }
}

TEST(BookGrower, StopsAtTheSizeAndKeepsWithinThePlies) {
  const BookDraft sized = smallOpeningBook();
  EXPECT_EQ(sized.size(), 300);
  EXPECT_TRUE(sized.positionsLackingLeaf().empty());
  // The distinct positions after 0 to 4 moves: 1, 1, 3, 14 and 60.
  EXPECT_EQ(grownBook({.limits = {.plies = 4}}, 1).size(), 79);
  EXPECT_LT(grownBook({.limits = {.maxLoss = 0, .plies = 4}}, 1).size(), 30);
}

TEST(BookGrower, ResumesFromAStopAfterAnySearch) {
  const GrowthPlan plan{.limits = {.plies = 3}};
  const std::string unbroken = grownBook(plan, 1).encode();
  for (int searches = 1; searches < 30; searches += 4) {
    BookDraft draft;
    std::stop_source stop;
    int left = searches;
    BookGrower(draft, nativeOptions({.hashMegabytes = 1}), 1, stop.get_token(), [&] {
      if (--left == 0) stop.request_stop();
    }).grow(plan);
    BookDraft resumed(*bookOf(draft));
    BookGrower(resumed, nativeOptions({.hashMegabytes = 1}), 1).grow(plan);
    EXPECT_EQ(scoresByMove(*bookOf(resumed), afterMoves("f5")),
              scoresByMove(*Book::fromBytes(unbroken, "unbroken"), afterMoves("f5")));
    EXPECT_EQ(resumed.size(), 19);
  }
}

TEST(BookGrower, AddsTheWayToItsRoot) {
  const Game line = readGame("f5f6e6f4e3");
  const BookDraft draft =
      grownBook({.root = line.lastBoard().position, .positions = 1, .way = wayToEndOf(line)}, 1);
  EXPECT_EQ(draft.size(), 6);
  EXPECT_TRUE(draft.positionsLackingLeaf().empty());
  EXPECT_TRUE(bookOf(draft)->lookUp(Position::start()));
}

TEST(BookGrower, AddSearchesWhatIsMissingOrShallow) {
  BookDraft draft = grownBook({.positions = 2}, 3);
  const auto depthAfter = [&](const char* moves) {
    return draft.find(canonical(afterMoves(moves)).position)->depth;
  };
  const std::vector keys{canonical(afterMoves("f5")).position,
                         canonical(afterMoves("f5f4")).position};
  BookGrower(draft, nativeOptions({.hashMegabytes = 1}), 2).add(keys);
  EXPECT_EQ(depthAfter("f5"), 3);
  EXPECT_EQ(depthAfter("f5f4"), 2);
  BookGrower(draft, nativeOptions({.hashMegabytes = 1}), 4).add(keys);
  EXPECT_EQ(depthAfter("f5"), 4);
  EXPECT_EQ(depthAfter("f5f4"), 4);
}

TEST(BookGrower, ADeepBookIsExtendedAtItsOwnDepthIfThatIsQuick) {
  const auto depthFor = [](std::uint8_t depth) {
    BookDraft draft;
    draft.put({.position = canonical(Position::start()).position, .depth = depth});
    return depthToExtend(draft);
  };
  EXPECT_EQ(depthFor(4), kDefaultBookDepth);
  EXPECT_EQ(depthFor(20), 20);
  EXPECT_EQ(depthFor(36), 24);
}

TEST(BookGrower, PruningChangesNoScore) {
  const BookDraft whole = smallOpeningBook();
  for (const ReachLimits limits : {ReachLimits{.maxLoss = 1}, ReachLimits{.plies = 3}}) {
    BookDraft pruned = prunedBook(whole, limits);
    pruned.backUp();
    EXPECT_LT(pruned.size(), whole.size());
    EXPECT_GT(pruned.size(), 3);
    for (const BookEntry* entry : pruned.parentsFirst()) {
      EXPECT_EQ(entry->score, whole.find(entry->position)->score);
    }
  }
}

TEST(BookGrower, MergingKeepsTheDeeperSearchEitherWay) {
  const BookDraft shallow = grownBook({.positions = 1}, 1);
  const BookDraft deep = grownBook({.positions = 1}, 3);
  for (auto [ours, theirs] : {std::pair(shallow, deep), std::pair(deep, shallow)}) {
    ours.merge(theirs);
    EXPECT_EQ(ours.parentsFirst().front()->depth, 3);
  }
}

TEST(BookChoice, VarietyAndContemptDecideAmongLinks) {
  const Position position = afterMoves("f5");
  BookDraft draft;
  draft.put({canonical(position).position});
  draft.put({canonical(afterMoves("f5d6")).position, 0});
  draft.put({canonical(afterMoves("f5f6")).position, 75});
  draft.put({canonical(afterMoves("f5f4")).position, 600});
  const auto book = bookOf(draft);
  const auto drawn = [&](double variety, double drawScore) {
    Random random(1);
    std::set<std::string> moves;
    for (int i = 0; i < 50; ++i) {
      const auto move = drawBookMove({book, variety, drawScore}, position, random);
      moves.insert(moveName(move.value_or(BookMove{}).move));
    }
    return moves;
  };
  EXPECT_EQ(drawn(0, 0), (std::set<std::string>{"d6"}));
  EXPECT_EQ(drawn(0.75, 0), (std::set<std::string>{"d6", "f6"}));
  EXPECT_EQ(drawn(6, 0).size(), 3);
  EXPECT_EQ(drawn(0, -100), (std::set<std::string>{"d6"})) << "an estimate of 0 is no draw";
}

TEST(BookChoice, TheEarlyVarietyEndsWithTheOpeningOrOnceTheMoverIsBehind) {
  const auto movesDrawn = [](std::size_t plies, int best) {
    const Position position = afterMoves(pitfalls::kFullGame, plies);
    BookDraft draft;
    draft.put({canonical(position).position});
    int score = best;
    forEachMove(position, [&](Square move) {
      draft.put({bookKeyAfter(position, move), toCentidiscs(-score)});
      score -= 2;
    });
    const BookPlay play{.book = bookOf(draft), .variety = 1, .earlyVariety = 3};
    Random random(1);
    std::set<Square> moves;
    for (int i = 0; i < 50; ++i) {
      moves.insert(drawBookMove(play, position, random).value_or(BookMove{}).move);
    }
    return moves.size();
  };
  EXPECT_EQ(movesDrawn(11, 0), 2);
  EXPECT_EQ(movesDrawn(12, 0), 1);
  EXPECT_EQ(movesDrawn(11, -2), 1);
}

TEST(BookChoice, ContemptRevaluesASolvedDraw) {
  const Position position = afterMoves("f5");
  const Position drawn = canonical(afterMoves("f5d6")).position;
  BookDraft draft;
  draft.put({canonical(position).position});
  draft.put({.position = drawn,
             .leaf = static_cast<std::uint8_t>(firstSquare(legalMoves(drawn))),
             .depth = static_cast<std::uint8_t>(drawn.emptyCount())});
  draft.put({canonical(afterMoves("f5f6")).position, 75});
  const auto book = bookOf(draft);
  const auto hints = [&](double drawScore) {
    std::vector<std::pair<std::string, double>> scores;
    for (const Line& line : bookLines({book, 0, drawScore}, position, {.depth = 1}, 2)) {
      scores.emplace_back(moveName(line.move), line.score);
    }
    return scores;
  };
  using Scores = decltype(hints(0));
  EXPECT_EQ(hints(0), (Scores{{"d6", 0}, {"f6", -0.75}}));
  EXPECT_EQ(hints(100), (Scores{{"d6", 100}, {"f6", -0.75}}));
  EXPECT_EQ(hints(-100), (Scores{{"f6", -0.75}, {"d6", -100}}));
}

TEST(BookChoice, OneSolvedMoveDoesNotHideTheBook) {
  const auto book = bookOf(grownBook({.positions = 1}, 2));
  Result result{.lines = {{.score = -2, .proof = Proof::Exact}}};
  EXPECT_TRUE(bookUntilProved(book.get(), Position::start(), result));
  result.proof = Proof::Outcome;
  EXPECT_FALSE(bookUntilProved(book.get(), Position::start(), result));
}

}  // namespace
}  // namespace kaeshi::impl
