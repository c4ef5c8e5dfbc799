#include "game_support.hpp"

namespace kaeshi::impl {
namespace {

const std::string kGgfStart =
    "BO[8 ---------------------------O*------*O--------------------------- *]";

std::string ggfWith(const std::string& properties) { return "(;GM[Othello]" + properties + ";)"; }

TEST(Ggf, ReadsEveryField) {
  const Game game =
      readGame("1 " + ggfWith("PC[Home]DT[947375357]PB[Ann]PW[Bob]RB[1720.5]TB[1:00:00/5/"
                              "02:00]TW[30]TY[8kr20]KB[b3/2]KM[-3.5]RE[-64.00:t]" +
                              kGgfStart + "B[F5/0.48/1:01.5]W[d6//2]B[c3]"));
  EXPECT_EQ(transcriptTo(game, game.last()), "f5d6c3");
  EXPECT_EQ(game.info.black, (Player{"Ann", 1720.5, GameClock{3600, 5, 120}}));
  EXPECT_EQ(game.info.white, (Player{"Bob", {}, GameClock{30, 0, 0}}));
  EXPECT_EQ(game.info.date + " " + game.info.time, "2000-01-08 23:49:17");
  EXPECT_EQ(game.info.komi, -3.5);
  EXPECT_EQ(game.result(), GameResult::fromBlackLead(-64, Ending::Timeout));
  EXPECT_EQ(game.node(1).notes, (Notes{"", 0.48, 61.5}));
  EXPECT_EQ(game.node(2).notes, (Notes{"", {}, 2}));
  EXPECT_EQ(readGame("(;GM[othello]RE[-127.000]" + kGgfStart + ";)").result(), std::nullopt);
}

TEST(Ggf, WritesWhatNBoardAccepts) {
  EXPECT_EQ(writeGame(readGame(kGameP + "f4"), GameFormat::Ggf),
            "(;GM[Othello]TY[8]RE[?]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- "
            "-------- -------- *]"
            "B[e6]W[f6]B[g6]W[g7]B[g8]W[h6]B[c3]W[f8]B[g5]W[h8]B[PA]W[f4];)\n");
}

TEST(Ggf, OtherGamesAndCutRecordsSpareTheRest) {
  const std::string good = ggfWith(kGgfStart + "B[f5]");
  expectRecords("2 " + good + good, {"f5", "f5"});
  expectRecords(ggfWith("TY[10]") + good, {"!skipped: the board size is 10x10", "f5"});
  expectRecords(ggfWith("BO[4 ---- -O*- -*O- ---- *]") + good, {"!4x4", "f5"});
  expectRecords(ggfWith("TY[8a]") + good, {"!anti-Othello", "f5"});
  expectRecords("(;GM[Amazons]TY[10];)" + good, {"!'Amazons'", "f5"});
  expectRecords(ggfWith(kGgfStart + "W[f5]") + good, {"!move 1 (White's f5)", "f5"});
  expectRecords(ggfWith(kGgfStart + "B[f]") + good, {"!half a move", "f5"});
  for (std::size_t size = 2; size < good.size(); ++size) {
    expectRecords(good.substr(0, size) + "\n" + good, {"!cut off", "f5"});
  }
}

TEST(Sgf, ReadsEveryDialect) {
  for (const char* text :
       {"(;FF[4]GM[2]SZ[8]AB[e4][d5]AW[d4][e5]PL[B]RE[Void]\nB[f5];W[d6];)", "(;GM[2];B[fe];W[df])",
        "(\n;gm[2] ;b[F5] ;w [D6] )", "(;B[ｆ５];W[d\n6])", "(;GaMe[2];Black[fe];White[df])",
        "Title\n\"(;GM[2];B[f5](;W[d6])(;W[f6]))\""}) {
    expectRecords(text, {"f5d6"});
  }
  const std::string opening = "(;GM[2];B[e6];W[f6];B[g6];W[g7];B[g8];W[h6];B[c3];W[f8];B[g5];W[h8]";
  for (const char* pass : {"", ";B[PA]", ";B[@@@@]", ";B[]", ";B[tt]"}) {
    expectRecords(opening + pass + ";W[f4])", {kGameP + "f4"});
  }
  expectRecords("(;GM[2]AW[aa:ba]AB[c1];W[d1])", {"OOX" + std::string(61, '-') + " O d1"});
  expectRecords("(;GM[1]SZ[19];B[pd])", {"!the game is Go"});
  expectRecords("(;GM[2]SZ[6];B[cb])", {"!6x6"});
  expectRecords("(;GM[2];B[f5];AB[a1])", {"!after the first move"});
  expectRecords("(;GM[2];B[f5](;W[d6])(;W[a1]))", {"!move 2 (White's a1)"});
}

TEST(Sgf, KeepsVariationsAndComments) {
  const Game game =
      readGame("(;GM[2]C[All];B[f5]C[a\\]b\\\\ \\\nc\nd](;W[d6]V[2])(;C[Diagonal]W[f6]))");
  const std::vector<NodeId> replies = game.children(1);
  ASSERT_EQ(replies.size(), 2U);
  EXPECT_EQ(game.node(kRoot).notes.comment, "All");
  EXPECT_EQ(game.node(1).notes.comment, "a]b\\ c\nd");
  EXPECT_EQ(game.node(replies[0]).notes.eval, -2);
  EXPECT_EQ(game.node(replies[1]).notes.comment, "Diagonal");
}

TEST(Pgn, ReadsEveryDialect) {
  const std::string tags = "[Event \"x\"]\n[Black \"A\"]\n";
  for (const char* moves :
       {"1. E6 F6\n3. G6 G7\n5. G8 H6\n7. C3 F8\n9. G5 H8\n11. F4\n9-6",
        "\n1. e6 f6 2. g6 g7 3. g8 h6 4. c3 f8 5.\ng5 h8 6. -- f4 0-1",
        "\n1. e6 $1 f6 ; so far f5\n\n2. g6 g7 3. g8 h6 4. c3 f8 5. g5 h8 6. pass f4\n{a\n\nb}\n*",
        "1. e6; f6; g6; g7 g8 h6 c3 f8 g5 h8 f4"}) {
    const std::string game = tags + moves;
    expectRecords(std::string(game).append("\n\nRound two\n").append(game),
                  {kGameP + "f4", kGameP + "f4"});
  }
  expectRecords("[FEN \"8/8/8/8/8/8/8/Pp6 w - - 0 1\"]\n1... c1",
                {"OX" + std::string(62, '-') + " O c1"});
  expectRecords("[Variant \"anti\"]\n1. f5\n" + tags + "1. f5", {"!the variant is 'anti'", "f5"});
  expectRecords(tags + "1. f5 d\n" + tags + "1. f5", {"!half a move", "f5"});
  expectRecords(tags + "1. f5 {open\n" + tags + "1. f5", {"!no closing '}'", "f5"});
}

TEST(Pgn, ReadsTagsVariationsAndComments) {
  const Game game = readGame(
      "[White “Bob”] [Black \"Ann \"Ace\" Lee\"]\n[Date \"2021.03.??\"]\n[Result \"0-1\"]\n[Round "
      "\"-\"]\n"
      "[BlackElo \"1224\"]\n[TimeControl \"120+2\"]\n\n1. f5 {Ｆ５} d6 (1... f6 2. e6) 2. c3 0-1");
  EXPECT_EQ(game.info.black, (Player{"Ann \"Ace\" Lee", 1224, GameClock{120, 2, 0}}));
  EXPECT_EQ(game.info.white.name, "Bob");
  EXPECT_EQ(game.info.date, "2021-03");
  EXPECT_EQ(game.info.round, "");
  EXPECT_EQ(game.result(), (GameResult{Color::White, {}}));
  EXPECT_EQ(game.node(1).notes.comment, "Ｆ５");
  EXPECT_EQ(transcriptTo(game, game.last()), "f5d6c3");
  EXPECT_EQ(transcriptTo(game, 4), "f5f6e6");
  EXPECT_EQ(readGame("[Date \"01/02/2024\"] 1. f5").info.date, "01/02/2024");
  EXPECT_EQ(readGame("[Date \"2024.2.29\"] 1. f5").info.date, "2024-02-29");
  EXPECT_EQ(readGame("[Date \"2023.2.29\"] 1. f5").info.date, "2023.2.29");
}

TEST(Json, ReadsOthelloQuest) {
  const std::string text = R"({"players":[{"name":"Ann"},{"name":"Bob"}],"position":{"size":8,
    "startPos":"e6f6g6g7g8h6c3f8","moves":[{"m":"G5","t":9},{"m":"h8"},{"m":"-"},{"m":"f4"},{"s":"LOSE"}]}})";
  expectRecords("[\n" + text + ",\n" + text + "\n]", {kGameP + "f4", kGameP + "f4"});
  EXPECT_EQ(readGame(text).info.white.name, "Bob");
  expectRecords(R"({"position":{"size":10,"moves":[]}})", {"!10x10"});
}

TEST(Json, FaultsAreNamedAndTheOtherLinesRead) {
  const std::string good = R"({"format":"kaeshi-game","version":1,"moves":["f5"],"later":1})";
  expectRecords(R"({"format":"kaeshi-game","version":2,"moves":[]})", {"!version 2"});
  expectRecords(R"({"format":"kaeshi-game","version":1,"moves":7})",
                {"!\"moves\" must be a JSON array"});
  expectRecords(R"({"format":"kaeshi-game","version":1,"moves":[7]})", {"!not a move"});
  expectRecords(R"({"a":1})", {"!neither"});
  expectRecords(R"({"a":1e999})", {"!bad JSON"});
  for (std::size_t size = 10; size < good.size(); ++size) {
    expectRecords(good.substr(0, size) + "\n" + good, {"!cut off", "f5"});
  }
}

TEST(Wthor, FollowsTheLayoutAndNamesDamage) {
  const std::string file = writeGame(readGame("[Date \"1999\"] " + kGameW), GameFormat::Wthor);
  ASSERT_EQ(file.size(), 84U);
  EXPECT_EQ(file.substr(4, 10), std::string("\1\0\0\0\0\0\xcf\7\x08\0", 10));
  EXPECT_EQ(file.substr(22, 4), (std::string{64, 64, 65, 46}));
  expectRecords(file + file, {kGameW, kGameW});
  expectRecords(file.substr(0, 83), {"!cut off: it holds 0 of its 1"});
  expectRecords(file + "extra", {kGameW, "!more data follows"});
  expectRecords(std::string(file).replace(25, 1, 1, 99) + file,
                {"!game 1: move 2: the code 99", kGameW});
  expectRecords(std::string(file).replace(25, 1, 1, 0), {"!move 2: the code 0"});
  expectRecords(std::string(file).replace(12, 1, 1, 10), {"!10x10"});
  expectRecords(std::string(file).replace(4, 5, std::string("\0\0\0\0\1", 5)), {"!name file"});
}

}  // namespace
}  // namespace kaeshi::impl
