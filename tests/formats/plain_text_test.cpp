#include "game_support.hpp"

namespace kaeshi::impl {
namespace {

std::string translated(std::string text, std::string_view from, std::string_view to) {
  for (char& c : text) c = from.find(c) == std::string_view::npos ? c : to[from.find(c)];
  return text;
}

TEST(Transcript, ReadsTheSameHoweverItIsTyped) {
  for (const char* text : {"E6F4E3F6",
                           "1. E6 f4 2. E3 f6",
                           "1.e6 2.f4 3.e3 4.f6",
                           "1.e6f42.e3f6",
                           "1) e6 f4 2) e3 f6",
                           "1 e6 f4 2 e3 f6",
                           "e6, f4; e3 / f6.",
                           "e6-f4-e3-f6",
                           "e6\tf4\te3\tf6",
                           "e6 → f4 → e3 → f6",
                           "Ｅ６ｆ４\u3000Ｅ３、ｆ６",
                           "\"e6f4e3f6\"",
                           "“e6f4e3f6”",
                           "(e6f4e3f6)",
                           R"(["e6","f4","e3","f6"])",
                           "e6! f4? e3 (book) f6",
                           "B e6 W f4 B e3 W f6",
                           "●e6 ○f4 ●e3 ○f6",
                           "Black: e6\nWhite: f4\ne3 f6",
                           "\ufeffe6f4\r\ne3f6\r\n",
                           "e6f4\re3f6",
                           "e6f4\n\ne3f6",
                           "e6f4e\n3f6",
                           "> e6f4\n> e3f6",
                           "1. e6 f4 2.\ne3 f6",
                           "My best game, 2024\n=====\n\ne6f4e3f6",
                           "Final F1\n--------\ne6f4e3f6",
                           "Zebra transcript\ne6f4e3f6",
                           "第1局\ne6f4e3f6",
                           "Game #2: e6f4e3f6",
                           "Ann,Bob,e6f4e3f6",
                           "Moves: 1 e6 f4 2 e3 f6",
                           "```\ne6f4e3f6\n```",
                           "e6f4e3f6 % a comment",
                           "# f5d6\ne6f4e3f6",
                           "e6f4e3f6 1-0",
                           "e6f4e3f6 +4",
                           "e6f4e3f6 Black resigns",
                           "e6f4e3f6\n33-31",
                           "https://example.org/?moves=e6f4e3f6",
                           "1. e6 {best} f4 2. e3 f6 *"}) {
    expectRecords(text, {"e6f4e3f6"});
  }
}

TEST(Transcript, PassesMayBeWritten) {
  for (const char* pass :
       {"", "pa", "PS", " pass ", " -- ", " (pass) ", "パス", " Black passes "}) {
    expectRecords(kGameP + pass + "f4", {kGameP + "f4"});
  }
  expectRecords(kGameW + " pass pass", {kGameW});
  expectRecords("f5 pass d6", {"!move 2 (pass) is illegal"});
}

TEST(Transcript, WrappedGamesAreJoinedAtAnyWidth) {
  Random random(1);
  for (std::size_t width = 2; width <= 121; ++width) {
    Strings games;
    std::string text;
    for (int i = 0; i < 3; ++i) {
      const Game game = randomGame(random);
      games.push_back(transcriptTo(game, game.last()));
      text += wrappedAt(games.back(), width);
    }
    expectRecords(text, games);
  }
}

TEST(Transcript, OpeningsOneALineStayApart) {
  Random random(2);
  Strings games;
  std::string text;
  for (int i = 0; i < 300; ++i) {
    const Game game = randomGame(random, 8);
    games.push_back(transcriptTo(game, game.last()));
    text += games.back() + "\n";
  }
  expectRecords(text, games);
  expectRecords("f5\nd3\nc4\ne6\n", {"f5", "d3", "c4", "e6"});
  expectRecords("1. f5d6c3\n2. f5f6e6\n", {"f5d6c3", "f5f6e6"});
  expectRecords("Game 1\nf5d6\nAnn vs Bob\nf5f6\n\nThe last\nf5f4", {"f5d6", "f5f6", "f5f4"});
}

TEST(Transcript, ALineThatFitsBothWaysIsAmbiguous) {
  expectRecords("f5f6\ne6f4\n", {"!ambiguous: line 2"});
  expectRecords("f5f6\n\ne6f4\n", {"f5f6", "e6f4"});
  expectRecords("1. f5 f6\n2. e6 f4\n", {"f5f6e6f4"});
}

TEST(Transcript, FaultsAreNamedAndTheOtherGamesRead) {
  expectRecords("f5d6\nf5d6a1\nf5f6", {"f5d6", "!line 2, game 2: move 3 (a1) is illegal", "f5f6"});
  expectRecords("f5d6\na1b2\nf5f6", {"f5d6", "!line 2, game 2: move 1 (a1)", "f5f6"});
  expectRecords("f5d6\nc", {"!move 3: 'c' is only half a move"});
  expectRecords("f5d6 (;GM[2];B[f5])", {"!move 3"});
  expectRecords("f5d6c\nf5f6", {"!move 3: 'c' is only half a move", "f5f6"});
  expectRecords("f5d6\nhello there\nf5f6", {"f5d6", "!line 2, game 2: 'hello there'", "f5f6"});
  for (const char* text : {"f5 d6 3", "f5 d6 b c3", "f5d6 hello", "f5 hello", "z9f5d6", "f5d6i9",
                           "f5d63", "f5 d6 (f6) c3", "f5d6c10", "z9", "f", "Game 1: f5d6c"}) {
    expectRecords(text, {"!move "});
  }
  for (const char* text : {"", "\n\n", "hello", "% only a comment"})
    expectRecords(text, {"!no game"});
}

TEST(Transcript, AWrappedGameWithATypoIsOneError) {
  for (const std::size_t width : {10, 20, 40}) {
    for (std::size_t at = 2; at < kGameG.size(); at += 2) {
      const std::string text = wrappedAt(std::string(kGameG).replace(at, 2, "d4"), width);
      expectRecords(text + kGameW, {"!move " + std::to_string(at / 2 + 1) + " (d4)", kGameW});
    }
  }
}

TEST(BoardText, ReadsEveryAlphabetAndLayout) {
  const std::string cells = kBoardE7.substr(0, 64);
  std::string diagram = "  a b c d e f g h\n";
  for (std::size_t row = 0; row < 8; ++row) {
    diagram += std::to_string(row + 1);
    for (const char cell : cells.substr(8 * row, 8)) diagram += {' ', cell};
    diagram += " " + std::to_string(row + 1) + "\n";
  }
  for (const std::string& text :
       {kBoardE7 + ";", cells + "O", cells + " White", "'" + kBoardE7 + "'",
        translated(kBoardE7, "XO-", "bw."), translated(kBoardE7, "XO", "01"),
        translated(kBoardE7, "O", "0"), wrappedAt(cells, 8) + "O", wrappedAt(kBoardE7, 30),
        "Puzzle\n--------\n" + wrappedAt(cells, 8) + "\nO to move",
        diagram + "  a b c d e f g h\nWhite to move."}) {
    expectRecords(text, {kBoardE7});
  }
  const std::string start = toString(Board{});
  expectRecords(wrappedAt(start.substr(0, 64), 8) + "X\nf5d6", {"f5d6"});
  expectRecords("XO" + std::string(62, '-') + " O", {"XO" + std::string(62, '-') + " O"});
}

TEST(BoardText, MovesMayFollow) {
  const std::string rows = wrappedAt(translated(kBoardE7, "XO-", "*w.").substr(0, 64), 8);
  for (const std::string& text :
       {kBoardE7 + " f1", kBoardE7 + ";F1", kBoardE7 + "\nf1", rows + "w\nf1", rows + "w f1"}) {
    expectRecords(text, {kBoardE7 + " f1"});
  }
  expectRecords(kBoardE7 + "\nf5d6", {kBoardE7, "f5d6"});
}

TEST(BoardText, AMalformedLineSparesItsNeighbours) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {kBoardE7.substr(1), "63 cells"},
      {"X" + kBoardE7, "65 cells"},
      {kBoardE7.substr(30), "34 cells"},
      {kBoardE7.substr(0, 64), "side to move"},
      {kBoardE7.substr(0, 65) + "Z", "side to move"},
      {kBoardE7.substr(0, 65) + "-", "side to move"},
      {kBoardE7.substr(1) + " b1", "63 cells"},
      {"OZ" + kBoardE7.substr(2), "cell 2"},
      {"0" + kBoardE7.substr(1), "ambiguous"},
      {"XXOO X", "4 cells"},
      {"not a board", "not a game or a board"},
      {kBoardE7 + "; F1:four;", "'F1:four'"},
      {kBoardE7 + "; F1:+66;", "'F1:+66'"},
      {kBoardE7 + "; A1:+4;", "a1 is illegal"}};
  for (const auto& [line, cause] : faults) {
    expectRecords((kBoardE7 + "\n").append(line).append("\n" + kBoardE7),
                  {kBoardE7, "!" + cause, kBoardE7});
  }
}

TEST(ProblemFile, ExposesScoresAndSkipsComments) {
  const auto record =
      GameReader::fromBytes("% note\n\n" + kBoardE7 + "; F1:+4; A7:-2; --:-127;\n").next().value();
  EXPECT_EQ(record.line, 3);
  EXPECT_EQ(record.expected, (std::vector<ExpectedScore>{{5, 4}, {48, -2}}));
  EXPECT_EQ(record.game.size(), 1);
  expectRecords("garbage\n" + kBoardE7 + "; F1:+4;", {"!line 1, game 1: 'garbage'", kBoardE7});
  expectRecords(kBoardE7 + " % #1, 30-34\n% End of the endgame script\n" + kBoardE7, {kBoardE7});
}

}  // namespace
}  // namespace kaeshi::impl
