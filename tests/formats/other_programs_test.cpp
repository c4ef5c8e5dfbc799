// What Edax, NTest, NBoard and Quarry write and expect. The bytes for the first two were checked by
// running them.

#include "game_support.hpp"

namespace kaeshi::impl {
namespace {

Game ggfGame(const std::string& properties) {
  return readGame("(;GM[Othello]TY[8]" + properties + "B[f5];)");
}

// The value of one tag in the GGF of a game, or "none".
std::string ggfTag(const Game& game, const std::string& name) {
  const std::string text = writeGame(game, GameFormat::Ggf);
  const std::size_t at = text.find("]" + name + "[");
  return at == std::string::npos ? "none" : text.substr(at + 4, text.find(']', at + 1) - at - 4);
}

TEST(GgfClocks, ADotBeforeTheHoursEndsTheDays) {
  EXPECT_EQ(ggfGame("TI[1.00:00:00]").info.black.clock, GameClock{86400});
  EXPECT_EQ(ggfGame("TI[2.03:04:05/6/1.00:00:01]").info.white.clock, (GameClock{183845, 6, 86401}));
}

TEST(GgfClocks, TheFractionsThatRelease1WroteKeepTheirMeaning) {
  EXPECT_EQ(ggfGame("TI[2.5/0.1]").info.black.clock, (GameClock{2.5, 0.1}));
  EXPECT_EQ(ggfGame("TI[01:00/0.25/90.5]").info.black.clock, (GameClock{60, 0.25, 90.5}));
}

TEST(GgfClocks, AreWrittenInWholeSeconds) {
  const Game game = ggfGame("TI[2.5/0.1]");
  EXPECT_EQ(ggfTag(game, "TI"), "00:02");
  EXPECT_EQ(warningsOf(game, GameFormat::Ggf), Strings{"ggf cannot hold these clocks"});
  EXPECT_EQ(ggfTag(ggfGame("TI[0.5/1.9/61.5]"), "TI"), "00:01/00:01/01:01");
  EXPECT_EQ(ggfTag(ggfGame("TI[1.00:00:00]"), "TI"), "24:00:00");
  EXPECT_EQ(warningsOf(ggfGame("TI[15:00//02:00]"), GameFormat::Ggf), Strings{});
}

TEST(NBoardFiles, AKomiOfZeroIsLeftOut) {
  const Game game = readGame("(;GM[2]KM[0];B[f5])");
  EXPECT_EQ(ggfTag(game, "KM"), "none");
  EXPECT_EQ(ggfTag(game, "TY"), "8");
  EXPECT_EQ(warningsOf(game, GameFormat::Ggf), Strings{});
}

TEST(NBoardFiles, WhatItRefusesIsKeptWithAWarning) {
  EXPECT_EQ(ggfTag(ggfGame("KM[1.5]"), "KM"), "1.5");
  EXPECT_EQ(warningsOf(ggfGame("KM[1.5]"), GameFormat::Ggf),
            Strings{"NBoard cannot open a GGF game with komi"});
  EXPECT_EQ(warningsOf(ggfGame("RE[+2.000:s]"), GameFormat::Ggf),
            Strings{"NBoard cannot open a GGF game whose result was agreed"});
  const std::string time = "DT[2020.01.02_10:00:00]";
  EXPECT_EQ(warningsOf(ggfGame(time + "RB[1]RW[2]"), GameFormat::Pgn), Strings{});
  for (const std::string& tags : Strings{time + "RB[1]", time + "RW[2]", "RB[1]RW[2]"}) {
    EXPECT_EQ(
        warningsOf(ggfGame(tags), GameFormat::Pgn),
        Strings{"NBoard cannot open a PGN game without a time of day and both ratings; use ggf"});
  }
}

TEST(NBoardFiles, AnAdjournedGameHasNoResult) {
  EXPECT_EQ(ggfGame("RE[+0.000:l]").result(), std::nullopt);
}

TEST(SgfPasses, AreLeftOut) {
  EXPECT_EQ(writeGame(readGame(kGameP + "f4"), GameFormat::Sgf),
            "(;GM[2]FF[4]CA[UTF-8]SZ[8]\nAB[e4][d5]AW[d4][e5]PL[B]\n"
            ";B[e6];W[f6];B[g6];W[g7];B[g8];W[h6];B[c3];W[f8];B[g5];W[h8];W[f4])\n");
}

TEST(SgfPasses, KeepTheirNotesInANodeWithoutAMove) {
  Game game = readGame(kGameP + "f4");
  const NodeId pass = game.node(game.last()).parent;
  game.notes(pass) = {.comment = "Stuck", .eval = -3, .seconds = {}};
  const std::string text = writeGame(game, GameFormat::Sgf);
  EXPECT_TRUE(text.ends_with(";W[h8];KP[B]V[-3]C[Stuck];W[f4])\n")) << text;
  EXPECT_EQ(readGame(text).node(pass).notes, game.node(pass).notes);
  const Game endsInPass = readGame(kGameP + "pass");
  EXPECT_EQ(readGame(writeGame(endsInPass, GameFormat::Sgf)).lastBoard(), endsInPass.lastBoard());
}

TEST(SgfCharsets, EachGameIsReadInItsOwn) {
  GameReader reader = GameReader::fromBytes(
      "(;GM[2]CA[windows-1251]PB[\xc8\xe2\xe0\xed];B[f5]\n(;W[d6]C[\xe4\xe0]))"
      "(;GM[2]PB[\xc0\xb6\xb8]\nCA[Shift_JIS];B[f5])\n"
      "(;GM[2]CA[GB2312]PB[\xcd\xf5];B[f5])\n"
      "(;GM[2]CA[ISO-8859-1]PB[\x8a\xe1rka];B[f5])\n"
      "(;GM[2]CA[ISO-8859-1]PB[Zoë];B[f5])\n");
  for (const std::string name : {"Иван", "ﾀｶｸ", "王", "Šárka", "Zoë"}) {
    const Record record = reader.next().value();
    EXPECT_EQ(record.game.info.black.name, name);
    EXPECT_TRUE(record.warnings.empty());
    EXPECT_EQ(record.game.node(record.game.last()).notes.comment, name == "Иван" ? "да" : "");
  }
}

TEST(SgfCharsets, AGuessIsOwnedUpToOnce) {
  for (const std::string stated : {"", "CA[]", "CA[UTF-8]", "CA[UTF-16]", "CA[Klingon]"}) {
    const std::string game = "(;GM[2]" + stated + "PB[Jos\xe9];B[f5])\n";
    GameReader reader = GameReader::fromBytes(game + game);
    const Record first = reader.next().value();
    EXPECT_EQ(first.game.info.black.name, "José");
    ASSERT_EQ(first.warnings.size(), 1U);
    EXPECT_TRUE(first.warnings[0].english().ends_with("read as Windows-1252"));
    EXPECT_TRUE(reader.next().value().warnings.empty());
  }
}

TEST(EdaxWthor, ShortGamesArePaddedWith92) {
  std::string file = writeGame(readGame(kGameW), GameFormat::Wthor);
  const std::size_t end = 24 + kGameW.size() / 2;
  std::fill(file.begin() + static_cast<std::ptrdiff_t>(end), file.end(), 92);
  expectRecords(file, {kGameW});
  file[end - 2] = 92;
  expectRecords(file, {"!the code 92 is not a square"});
}

}  // namespace
}  // namespace kaeshi::impl
