#include <array>
#include <numeric>

#include "shape_support.hpp"

namespace kaeshi::impl {
namespace {

TEST(Table, AnySeparatorAndOrderOfColumns) {
  const std::array<Strings, 3> table = {
      Strings{"Table", "Moves", "Black player", "white", "DATE", "Result"},
      {"C4", "f5d6c3d3c4", "黒田, \"Kuro\"", "Zoë", "31/01/2024", "40-24"},
      {"B2", "F5 F6 E6", "Ann Lee", "Bob", "2025-03-03", "White wins"}};
  Random random(7);
  std::vector<std::size_t> order(table[0].size());
  std::iota(order.begin(), order.end(), 0);
  for (const std::string separator : {",", ";", "\t", "|", ", ", "   "}) {
    for (int shuffle = 0; shuffle < 6; ++shuffle) {
      std::swap(order[0], order[randomBelow(random, static_cast<int>(order.size()))]);
      std::rotate(order.begin(), order.begin() + 1, order.end());
      std::string text = shuffle % 2 == 0 ? "Club night,,,\n,,,\n" : "";
      for (const Strings& row : table) {
        for (const std::size_t column : order) {
          const bool quoted = shuffle == 0 || isOneOf(',', row[column]);
          text += quoted ? "\"" + replacedIn(row[column], "\"", "\"\"") + "\"" : row[column];
          text += column == order.back() ? "\n" : separator;
        }
      }
      expectHeadings(text, {"f5d6c3d3c4|黒田, \"Kuro\"|Zoë|2024-01-31|B16",
                            "f5f6e6|Ann Lee|Bob|2025-03-03|W"});
      ASSERT_EQ(warningsIn(text).size(), 1U) << text;
      EXPECT_TRUE(warningsIn(text)[0].ends_with(
          "this detail was not understood, so it was left out: 'Table'"));
    }
  }
}

TEST(Table, TheWinnerIsASignAColourOrAName) {
  expectHeadings("id,winner,game_moves\n1,1," + kGameG + "\n2,-1,f5d6\n3,0,f5\n4,black,d3\n5,,c4\n",
                 {kGameG + "||||B8", "f5d6||||W", "f5||||=", "d3||||B", "c4||||"});
  expectHeadings("黒;白;勝者;棋譜\n白石;黒田;白石;f5d6\n", {"f5d6|白石|黒田||B"});
  EXPECT_EQ(warningsIn("winner,moves\n-1," + kGameG),
            Strings{"line 2: the stated winner is not the one on the board, which counts"});
}

TEST(Table, ColumnsAreFoundByContent) {
  expectHeadings("Ann,Bob,f5d6c3,2025-03-02,33-31\n", {"f5d6c3|Ann|Bob|2025-03-02|B2"});
  expectHeadings("Ann\tBob\tf5\td6\tc3\n", {"f5d6c3|Ann|Bob||"});
  expectHeadings("Black,White,1,2,3\nAnn,Bob,f5,d6,c3\n", {"f5d6c3|Ann|Bob||"});
  expectHeadings("Noir;Blanc;Partie\nAnn;Bob;f5d6c3\n", {"f5d6c3|Ann|Bob||"});
  EXPECT_TRUE(
      warningsIn("Ann,Bob,f5d6c3").at(0).ends_with("taken for Black and the second for White"));
  expectEveryWay("No,Black,White\n1,f5,d6\n2,c3,d3\n", {"f5d6c3d3"});
}

TEST(Table, OpeningsKeepTheirNames) {
  const std::string text =
      "3\nE6f6G6d6        First Line\nC4c5C6e3F5b7D6  Second, Long\nC4c3C2c5E6b2 Third / 虎\n";
  for (const std::string& saved : savedEveryWay(text)) {
    Strings names;
    for (const Record& record : recordsOf(saved)) {
      names.push_back(record.name);
      EXPECT_EQ(record.game.node(kRoot).notes.comment, record.name);
    }
    EXPECT_EQ(names, (Strings{"First Line", "Second, Long", "Third / 虎"}));
  }
  expectRecords(text, {"e6f6g6d6", "c4c5c6e3f5b7d6", "c4c3c2c5e6b2"});
  EXPECT_EQ(readRecord("白虎: f5d6c3").name, "白虎");
  EXPECT_EQ(readRecord("f5d6c3\u00a0\u00a0Big\u00a0Tiger").name, "Big Tiger");
  EXPECT_EQ(readRecord("f5d6c3,１,true").name, "");
  EXPECT_EQ(readRecord("Game 2: f5d6c3").name, "");
}

TEST(Table, WhatIsLeftOutIsSaidAFewTimes) {
  expectEveryWay("e6f6g6d6c6g7 1\nc4c5c6e3f5 2\n", {"e6f6g6d6c6g7", "c4c5c6e3f5"});
  EXPECT_EQ(warningsIn("f5d6c3 0.5"),
            Strings{"line 1: this detail was not understood, so it was left out: '0.5'"});
  expectEveryWay("f5d6c3d3c4,1,true\n", {"f5d6c3d3c4"});
  EXPECT_EQ(warningsIn("f5d6c3d3c4,1,true"),
            Strings{"line 1: this detail was not understood, so it was left out: '1', 'true'"});
  std::string weighted;
  for (int weight = 1; weight < 100; ++weight)
    weighted += "f5d6c3 " + std::to_string(weight) + "\n";
  const Strings warnings = warningsIn(weighted);
  ASSERT_EQ(warnings.size(), 4U);
  EXPECT_TRUE(warnings[3].ends_with("'4' (no more warnings of this kind are shown)"));
}

TEST(Table, HoldsBoards) {
  const std::string cells = kBoardE7.substr(0, 64);
  for (const std::string& text :
       {"obf,count,score\n" + kBoardE7 + ";,3,4\n", "score;side;board\n4;White;" + cells,
        kBoardE7 + ",4", kBoardE7 + " +4"}) {
    expectEveryWay(text, {kBoardE7});
    EXPECT_EQ(readRecord(text).expected, (std::vector<ExpectedScore>{{kNoMove, 4}})) << text;
  }
  // Edax's book has a level before its move, which is not to be played.
  const std::string book = kBoardE7 + ",21,F1,4\n" + kBoardE7 + ",21,--,-127\n";
  for (const char* separator : {",", ";", "\t"}) {
    expectEveryWay(replacedIn(book, ",", separator), {kBoardE7, kBoardE7});
  }
  expectEveryWay(kBoardE7 + ",f1,Ann's puzzle\n", {kBoardE7 + " f1"});
  expectEveryWay("moves,board\nf5," + toString(readGame("f5").lastBoard()), {"f5"});
}

TEST(Table, ABadRowSparesTheOthers) {
  expectRecords("moves,black\nf5d6,Doe, C\nf5a1,Ann\n,Bob\nf5d,Cy\n\"f5,Di\nf5f6,Ed\n",
                {"!line 2, game 1: the row has 3 cells, and the header has 2", "!move 2 (a1)",
                 "!neither moves nor a board", "!half a move", "!no closing quote", "f5f6"});
  const Game game = readGame("moves,notes\nf5d6,\"one\n\n\"\"two\"\"\"\n");
  EXPECT_EQ(game.node(kRoot).notes.comment, "one\n\n\"two\"");
}

TEST(BoardText, AScoreIsNoSideToMove) {
  const std::string cells = kBoardE7.substr(0, 64);
  for (const int score : {16, 12, 10, 0, -10, -4, 64}) {
    const Record record = readRecord(cells + " " + std::to_string(score));
    EXPECT_EQ(toString(record.game.start()), cells + " X");
    EXPECT_EQ(record.expected, (std::vector<ExpectedScore>{{kNoMove, score}}));
    EXPECT_EQ(record.warnings.size(), 1U);
  }
  expectRecords(cells + " 1", {kBoardE7});
  for (const char* other : {" 13", " -1", " 100", " Wing Variation", " Buffalo"}) {
    expectRecords(cells + other, {"!needs a side to move"});
  }
}

TEST(BoardText, GgsPutsTheSizeFirst) {
  const std::string rows =
      "8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *";
  for (const std::string& text : {rows, "[" + rows + "]", "BO[" + rows + "]"}) {
    expectEveryWay(text, {toString(Board{})});
  }
}

TEST(BareNumbers, GetOneMessageThatNamesTheCause) {
  for (const char* text :
       {"44 45 46 43 42 54 62 41 26 63\n37 43 18\n", "[37, 43, 18, 19]\n", "56,64,33,34\n"}) {
    expectEveryWay(text + kGameW, {"!moves as numbers are ambiguous", kGameW});
  }
  for (const char* text :
       {"0x0000000810000000\t0x0000001008000000\n0x0000001000000000, 0x000000081c000000\n",
        "34628173824 68853694464\n"}) {
    expectEveryWay(text + kGameW, {"!bitboards are ambiguous", kGameW});
  }
}

}  // namespace
}  // namespace kaeshi::impl
