#include <array>
#include <climits>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "api/classic_board.hpp"
#include "core/random.hpp"
#include "support/array_board.hpp"
#include "support/cpu_paths.hpp"

// The interface's Board is not the engine's own.
#include "kaeshi/board.h"

// NOLINTBEGIN: as the tutorial's program defines it.
struct _HashKey {
  unsigned long Low, High;
};
// NOLINTEND

namespace kaeshi::impl {
namespace {

KAESHI_SUITE_ON_EVERY_PATH(ClassicBoard);

// Each pattern as the interface defines it, in a notation that shares nothing with the library's.
std::vector<std::vector<int>> plainPatterns() {
  std::vector<std::vector<int>> patterns;
  const auto add = [&](std::vector<int> squares, int from, int dir, int length) {
    for (int i = 0; i < length; ++i) squares.push_back(from + i * dir);
    patterns.push_back(std::move(squares));
  };
  for (const int line : {3, 2, 1}) {
    for (const int y : {line, 7 - line}) add({}, A1 + y * DIR_DOWN, DIR_RIGHT, 8);
    for (const int x : {line, 7 - line}) add({}, A1 + x, DIR_DOWN, 8);
  }
  for (int shift = 0; shift <= 4; ++shift) {
    add({}, A1 + shift * DIR_DOWN, DIR_DOWN_RIGHT, 8 - shift);
    if (shift > 0) add({}, A1 + shift, DIR_DOWN_RIGHT, 8 - shift);
    add({}, A8 + shift * DIR_UP, DIR_UP_RIGHT, 8 - shift);
    if (shift > 0) add({}, A8 + shift, DIR_UP_RIGHT, 8 - shift);
  }
  const int edges[8][3] = {{B2, G1, DIR_LEFT},  {G2, B1, DIR_RIGHT}, {B7, G8, DIR_LEFT},
                           {G7, B8, DIR_RIGHT}, {B2, A7, DIR_UP},    {B7, A2, DIR_DOWN},
                           {G2, H7, DIR_UP},    {G7, H2, DIR_DOWN}};
  for (const auto& [first, from, dir] : edges) add({first}, from, dir, 7);
  patterns.push_back({B3, A3, C2, B2, A2, C1, B1, A1});
  patterns.push_back({G3, H3, F2, G2, H2, F1, G1, H1});
  patterns.push_back({B6, A6, C7, B7, A7, C8, B8, A8});
  patterns.push_back({G6, H6, F7, G7, H7, F8, G8, H8});
  return patterns;
}

int plainSquare(int pos) { return (pos / 9 - 1) * 8 + pos % 9 - 1; }
int plainPos(int square) { return (square / 8 + 1) * 9 + square % 8 + 1; }

// A board under test beside the plain history that it should hold. BLACK is the array's kMover.
struct Modelled {
  std::unique_ptr<::Board> board;
  std::vector<ArrayBoard> history{ArrayBoard(Position::start())};

  explicit Modelled(CpuPath path) : board(std::make_unique<::Board>(path)) {}

  void flip(int color, int square, bool withPatterns) {
    ArrayBoard next = history.back();
    const int turned = next.play(color, square);
    if (turned > 0) history.push_back(next);
    ASSERT_EQ((withPatterns ? Board_FlipPattern : Board_Flip)(board.get(), color, plainPos(square)),
              turned);
  }

  void unflip(bool withPatterns) {
    const ArrayBoard after = history.back();
    if (history.size() > 1) history.pop_back();
    const int turned = count(after.squaresOf(BLACK) & history.back().squaresOf(WHITE)) +
                       count(after.squaresOf(WHITE) & history.back().squaresOf(BLACK));
    ASSERT_EQ((withPatterns ? Board_UnflipPattern : Board_Unflip)(board.get()), turned);
  }

  void reverse() {
    Board_Reverse(board.get());
    for (ArrayBoard& each : history) each = ArrayBoard(each.position().passed());
  }

  void expectDiscsAndPatterns() const {
    static const std::vector<std::vector<int>> patterns = plainPatterns();
    const ArrayBoard& plain = history.back();
    for (int square = 0; square < 64; ++square) {
      ASSERT_EQ(Board_Disk(board.get(), plainPos(square)), plain.cells[square]);
    }
    for (int id = 0; id < NUM_PATTERN_ID; ++id) {
      int state = 0;
      for (std::size_t digit = patterns.at(id).size(); digit-- > 0;) {
        state = state * 3 + plain.cells[plainSquare(patterns[id][digit])];
      }
      ASSERT_EQ(Board_Pattern(board.get(), id), state) << "pattern " << id;
    }
  }

  void expectCounts(int color, int square) const {
    const ArrayBoard& plain = history.back();
    const int pos = plainPos(square);
    const int turned = ArrayBoard(plain).play(color, square);
    ASSERT_EQ(Board_CountFlips(board.get(), color, pos), turned);
    ASSERT_EQ(Board_CanFlip(board.get(), color, pos), turned > 0 ? 1 : 0);
    ASSERT_EQ(Board_CanPlay(board.get(), color), plain.moves(color) != 0 ? 1 : 0);
    ASSERT_EQ(Board_CountDisks(board.get(), color), plain.countOf(color));
    ASSERT_EQ(Board_CountDisks(board.get(), EMPTY), plain.countOf(EMPTY));
    for (int step = 0; step < 9; ++step) {
      const int dx = step % 3 - 1;
      const int dy = step / 3 - 1;
      ASSERT_EQ(Board_CountFlipsLine(board.get(), color, pos, dy * 9 + dx),
                step == 4 ? 0 : plain.run(color, square, dx, dy));
    }
  }
};

void makeRandomCall(Random& random, Modelled& one, Modelled& another) {
  const int color = BLACK + randomBelow(random, 2);
  const bool withPatterns = randomBelow(random, 2) == 0;
  const Bitboard moves = one.history.back().moves(color);
  const int dice = randomBelow(random, 1000);
  if (dice < 550 && moves != 0) {
    one.flip(color, randomSquare(random, moves), withPatterns);
  } else if (dice < 600) {
    one.flip(color, randomBelow(random, 64), withPatterns);
  } else if (dice < 900) {
    one.unflip(withPatterns);
  } else if (dice < 940) {
    one.reverse();
  } else if (dice < 960) {
    Board_InitializePattern(one.board.get());
  } else if (dice < 996) {
    Board_Copy(one.board.get(), another.board.get());
    another.history = one.history;
    std::swap(one, another);
  } else {
    Board_Clear(one.board.get());
    one.history = {ArrayBoard(Position::start())};
  }
}

TEST_P(ClassicBoard, MatchesAnArrayBoardAfterAnySequenceOfCalls) {
  Random random(1);
  Modelled one(GetParam());
  Modelled another(GetParam());
  std::size_t longest = 0;
  for (int call = 0; call < 10000 && !HasFailure(); ++call) {
    makeRandomCall(random, one, another);
    one.expectDiscsAndPatterns();
    one.expectCounts(BLACK + call % 2, randomBelow(random, 64));
    longest = std::max(longest, one.history.size());
  }
  another.expectDiscsAndPatterns();
  EXPECT_EQ(longest, 61U) << "no sequence filled the board";
}

TEST_P(ClassicBoard, ArgumentsOutOfRangeGiveZeroAndChangeNothing) {
  Modelled modelled(GetParam());
  modelled.flip(BLACK, plainSquare(F5), true);
  ::Board* board = modelled.board.get();
  const auto expectRefused = [&](int color, int pos) {
    EXPECT_EQ(Board_CountFlips(board, color, pos) | Board_CanFlip(board, color, pos) |
                  Board_CountFlipsLine(board, color, pos, DIR_UP) | Board_Flip(board, color, pos) |
                  Board_FlipPattern(board, color, pos),
              0)
        << color << " at " << pos;
  };
  for (const int pos : {INT_MIN, NOMOVE, PASS, 0, 9, 18, 81, 90, 91, F6 + 256, INT_MAX}) {
    expectRefused(WHITE, pos);
    EXPECT_EQ(Board_Disk(board, pos), WALL);
    EXPECT_EQ(Board_X(pos) | Board_Y(pos), 0);
  }
  expectRefused(EMPTY, D6);
  for (const int color : {INT_MIN, WALL, 3, 258, INT_MAX}) {
    expectRefused(color, D6);
    EXPECT_EQ(Board_CountDisks(board, color) | Board_CanPlay(board, color), 0);
    EXPECT_EQ(Board_OpponentColor(color), 0);
  }
  EXPECT_EQ(Board_CountFlipsLine(board, WHITE, D6, DIR_UP), 1);
  for (const int bad : {INT_MIN, -18, -11, -7, 42, 47, INT_MAX}) {
    EXPECT_EQ(Board_CountFlipsLine(board, WHITE, D6, bad) | Board_Pattern(board, bad), 0);
    EXPECT_EQ(Board_Pos(bad, 0) | Board_Pos(0, bad), 0);
  }
  Board_Copy(board, board);
  modelled.expectDiscsAndPatterns();
  modelled.unflip(true);
}

using HashWords = std::pair<unsigned long, unsigned long>;

// Adds the key of every board within `depth` moves, by its cells.
void collectHashKeys(::Board* board, int color, int depth, std::map<std::string, HashWords>& keys) {
  std::string cells;
  for (int pos = A1; pos <= H8; ++pos) cells += static_cast<char>(Board_Disk(board, pos));
  RevHashKey key{};
  Board_HashKey(board, &key);
  const HashWords words{key.Low, key.High};
  EXPECT_EQ(keys.emplace(cells, words).first->second, words) << "a transposition has another key";
  for (int pos = A1; depth > 0 && pos <= H8; ++pos) {
    if ((pos % 2 == 0 ? Board_Flip : Board_FlipPattern)(board, color, pos) == 0) continue;
    collectHashKeys(board, OPPONENT_COLOR(color), depth - 1, keys);
    Board_Unflip(board);
  }
}

TEST(ClassicHashKey, DependsOnTheDiscsAloneAndIsWellMixed) {
  const std::unique_ptr<::Board, void (*)(::Board*)> board(Board_New(), Board_Delete);
  std::map<std::string, HashWords> keys;
  collectHashKeys(board.get(), BLACK, 6, keys);
  Board_Reverse(board.get());
  collectHashKeys(board.get(), WHITE, 6, keys);

  const auto boards = static_cast<double>(keys.size());
  std::set<HashWords> distinct;
  for (const auto& [cells, words] : keys) distinct.insert(words);
  EXPECT_EQ(distinct.size(), keys.size());
  for (int shift = 0; shift < static_cast<int>(sizeof(long)) * CHAR_BIT; shift += 2) {
    // Two bits of each word pick one of 16 buckets, which must fill evenly.
    std::array<int, 16> buckets{};
    for (const auto& [low, high] : distinct)
      ++buckets[(low >> shift & 3) * 4 + (high >> shift & 3)];
    for (const int filled : buckets) EXPECT_NEAR(filled / boards, 1.0 / 16, 0.01) << shift;
  }
}

TEST(ClassicNames, PositionsAndPatternsHaveTheirNumbers) {
  for (int square = 0; square < 64; ++square) {
    const int pos = Board_Pos(square % 8, square / 8);
    EXPECT_EQ(pos, plainPos(square));
    EXPECT_EQ(Board_Y(pos) * 8 + Board_X(pos), square);
  }
  EXPECT_EQ((std::vector{A1, H1, A2, H8}), (std::vector{10, 17, 19, 80}));
  EXPECT_EQ((std::vector<int>{PATTERN_ID_LINE4_1, PATTERN_ID_LINE3_1, PATTERN_ID_LINE2_1,
                              PATTERN_ID_DIAG8_1, PATTERN_ID_DIAG7_1, PATTERN_ID_DIAG6_1,
                              PATTERN_ID_DIAG5_1, PATTERN_ID_DIAG4_1, PATTERN_ID_EDGE8_1,
                              PATTERN_ID_CORNER8_1, PATTERN_ID_CORNER8_4}),
            (std::vector{0, 4, 8, 12, 14, 18, 22, 26, 30, 38, 41}));
  EXPECT_EQ(Board_OpponentColor(BLACK), WHITE);
  EXPECT_EQ(OPPONENT_COLOR(WHITE), BLACK);
}

}  // namespace
}  // namespace kaeshi::impl
