#include <array>

#include "game/limits.hpp"
#include "shape_support.hpp"

namespace kaeshi::impl {
namespace {

std::string utf16Bytes(std::u16string_view text, bool little) {
  std::string bytes;
  for (const char16_t unit : text) {
    const std::string big{static_cast<char>(unit >> 8), static_cast<char>(unit)};
    bytes += little ? std::string{big[1], big[0]} : big;
  }
  return bytes;
}

GameReader byteAtATime(const std::string& bytes) {
  return GameReader([bytes, used = std::size_t{0}](std::span<char> buffer) mutable {
    return used < bytes.size() ? bytes.copy(buffer.data(), 1, used++) : 0;
  });
}

std::string nameIn(const std::string& encoded) {
  return readGame("(;GM[2]PB[" + encoded + "];B[f5])").info.black.name;
}

TEST(Encoding, Utf16WithOrWithoutItsMark) {
  for (const bool little : {true, false}) {
    for (const std::u16string mark : {u"\ufeff", u""}) {
      const std::string bytes = utf16Bytes(mark + u"(;GM[2]PB[山田😀]\r\n;B[f5])", little);
      EXPECT_EQ(readGame(bytes).info.black.name, "山田😀");
      EXPECT_EQ(byteAtATime(bytes).next().value().game.info.black.name, "山田😀");
    }
  }
}

TEST(Encoding, DamagedUtf16LosesOnlyTheDamage) {
  const std::string bytes =
      utf16Bytes(std::u16string(u"\ufeff(;GM[2]PB[a") + u'\xd83d' + u"b];B[f5])\n", true);
  EXPECT_EQ(byteAtATime(bytes).next().value().game.info.black.name, "a\ufffdb");
  expectRecords(bytes + "x", {"f5", "!is not a game"});
}

TEST(Encoding, TellsLatin1FromShiftJis) {
  EXPECT_EQ(nameIn("Jos\xe9"), "José");
  EXPECT_EQ(nameIn("Fran\xe7ois M\xfcller"), "François Müller");
  EXPECT_EQ(nameIn("O\x92Neil"), "O’Neil");
  EXPECT_EQ(nameIn("\x8e\x52\x93\x63"), "山田");
  EXPECT_EQ(nameIn("\x90\x58"), "森");
  // The second bytes are a backslash and a closing bracket.
  EXPECT_EQ(nameIn("\x94\x5c\x8d\x5d"), "能江");
  expectRecords("\x82\x65\x82\x54\x82\x84\x82\x55", {"f5d6"});
}

TEST(Encoding, CurlyQuotesBesideAccentsAreNoKanji) {
  EXPECT_EQ(nameIn("Coupe d\x92\xcele-de-France"), "Coupe d’Île-de-France");
  EXPECT_EQ(nameIn("jusqu\x92\xe0 l\x92\xe9t\xe9"), "jusqu’à l’été");
  EXPECT_EQ(nameIn("\x93\xc9toile\x94 "), "“Étoile”");
  EXPECT_EQ(nameIn("\x8a\xe1rka"), "Šárka");
}

TEST(Encoding, OneThatIsStatedIsUsedWithoutAWord) {
  for (const auto& [encoding, bytes, name] :
       std::vector<std::array<std::string, 3>>{{"Shift_JIS", "\xc0\xb6\xb8", "ﾀｶｸ"},
                                               {"windows-1251", "\xc8\xe2\xe0\xed", "Иван"},
                                               {"euc_jp", "\xc0\xd0", "石"},
                                               {"gbk", "\xcd\xf5", "王"},
                                               {"windows-874", "\xa1", "ก"},
                                               {"cp1252", "\x8e\x52", "ŽR"}}) {
    const Record record = readRecord("(;GM[2]CA[koi8-r]PB[" + bytes + "];B[f5])", encoding);
    EXPECT_EQ(record.game.info.black.name, name);
    EXPECT_TRUE(record.warnings.empty());
  }
  EXPECT_EQ(readRecord("\ufeffBlack: Zoë\nf5", "shift-jis").game.info.black.name, "Zoë");
  EXPECT_EQ(readRecord(utf16Bytes(u"黒：山田\nｆ５", false), "utf-16be").game.info.black.name,
            "山田");
  EXPECT_EQ(warningsIn("Black: Zo\xeb\nWhite: Zo\xeb\nf5", "UTF-8"),
            Strings{"some of the text is not valid UTF-8, and shows as \ufffd"});
  for (const char* name : {"klingon", "utf-8//IGNORE", "cp037"}) {
    EXPECT_NE(recordsOf("f5", name).at(0).message().english().find("is not an encoding"),
              std::string::npos);
  }
}

TEST(Encoding, BinaryFilesAreNamed) {
  expectRecords(std::string("\x1f\x8b\x08\0\0\0\0\0\0\3", 10), {"!compressed"});
  expectRecords(std::string(1000, '\0'), {"!neither text nor"});
  expectRecords("SQLite format 3" + std::string(1000, '\0'), {"!Restore a backup"});
}

TEST(Streaming, JoinedFormatsReadAlikeInAnyPieces) {
  std::string text;
  for (const GameFormat format : {GameFormat::Pgn, GameFormat::Transcript, GameFormat::Json,
                                  GameFormat::Sgf, GameFormat::Ggf}) {
    text += "\ufeff" + writeGame(readGame(kGameG), format);
  }
  EXPECT_EQ(readAll(text), Strings(5, kGameG));
  EXPECT_EQ(summaries(byteAtATime(text)), Strings(5, kGameG));
}

TEST(Streaming, AWholeRecordIsGivenBeforeMoreIsRead) {
  const Game game = readGame(kGameG);
  for (const std::string& line :
       {kGameG + "\n", kBoardE7 + "; F1:+4;\n", writeGame(game, GameFormat::Ggf),
        writeGame(game, GameFormat::Json)}) {
    int reads = 0;
    GameReader reader([&](std::span<char> buffer) {
      ++reads;
      return line.copy(buffer.data(), buffer.size());
    });
    EXPECT_TRUE(reader.next().value().ok());
    EXPECT_EQ(reads, 1) << line;
  }
}

TEST(Limits, AnOversizedRecordIsRefusedAndTheNextRead) {
  expectRecords(std::string(1 << 20, 'z') + "\nf5", {"!longer than the limit of 64 KB", "f5"});
  expectRecords("(;GM[2]C[" + std::string(kMaxRecordBytes, 'z') + "])\nf5",
                {"!limit of 8 MB", "f5"});
  const auto nested = [](char open, char close) {
    return std::string(kMaxNesting + 1, open) + std::string(kMaxNesting + 1, close);
  };
  expectRecords("(;GM[2]" + nested('(', ')') + ")\nf5", {"!nested deeper", "f5"});
  expectRecords("{\"a\":" + nested('[', ']') + "}\nf5", {"!nested deeper", "f5"});
  expectRecords("[Event \"\"]\n1. f5 " + nested('(', ')') + " *\nf5", {"!nested deeper", "f5"});
}

TEST(Limits, ATreeOfTooManyMovesIsRefused) {
  Random random(4);
  Game game;
  while (game.size() < kMaxGameNodes + 10) playRandomly(random, game, kRoot, 60);
  expectRecords(writeGame(game, GameFormat::Sgf), {"!limit of 200000 moves"});
}

TEST(Limits, AVariationAtEveryMoveIsWithinThem) {
  const Game line = readGame(kGameG);
  Game game;
  NodeId at = kRoot;
  for (const Square move : line.movesTo(line.last())) {
    const Bitboard others =
        move == kPass ? 0 : legalMoves(game.node(at).board.position) & ~bit(move);
    if (others != 0) game.play(at, firstSquare(others));
    at = game.play(at, move);
  }
  for (const GameFormat format : {GameFormat::Sgf, GameFormat::Json}) {
    EXPECT_EQ(readGame(writeGame(game, format)).size(), game.size());
  }
}

}  // namespace
}  // namespace kaeshi::impl
