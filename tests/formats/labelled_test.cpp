// Labelled lines, links, diagrams and other programs' JSON.

#include <fmt/core.h>
#include <array>

#include "shape_support.hpp"

namespace kaeshi::impl {
namespace {

TEST(LabelledLines, StandAboveOrBelowTheirGame) {
  const auto labelsOf = [](const std::string& n) {
    return "Black: Ann " + n + "\nWhite: 白石\nDate: 2 March 202" + n + "\n";
  };
  const Strings games = {kGameW, "f5d6", kGameG};
  const Strings expected = {kGameW + "|Ann 0|白石|2020-03-02|B64", "f5d6|Ann 1|白石|2021-03-02|",
                            kGameG + "|Ann 2|白石|2022-03-02|B8"};
  for (const std::string layout :
       {"LG\n", "LG\n\n", "L\nG\n\n", "G\nL", "G\nL\n", "G\n\nL\n", "LMoves: G\n", "Moves: G\nL",
        "LMoves:\nG\n\n", "Coups joués : G\nL\n"}) {
    std::string text;
    for (std::size_t i = 0; i < games.size(); ++i) {
      text += replacedIn(replacedIn(layout, "G", games[i]), "L", labelsOf(std::to_string(i)));
    }
    expectHeadings(text, expected);
    EXPECT_EQ(warningsIn(text), Strings{}) << text;
  }
}

TEST(LabelledLines, TheOutcomeStaysWithTheGameAbove) {
  expectHeadings(
      "Black: Ann\nf5d6\nResult: 0-1\nEvent: Open\nBlack: Bob\nf5f6\nBlack resigns\nf5f4 "
      "40-24\nf5d6c3 5-2\n",
      {"f5d6|Ann|||W", "f5f6|Bob|||W", "f5f4||||B16", "f5d6c3||||"});
}

TEST(LabelledLines, AGameWithoutAnyTakesNoOthers) {
  expectHeadings("Black: Ann\nf5d6c3\nf5f6e6\nBlack: Cy\nf5f4e3\n",
                 {"f5d6c3|Ann|||", "f5f6e6||||", "f5f4e3|Cy|||"});
  expectHeadings("Year: 2024\n\nf5d6c3\nBlack: Ann\nf5f6e6\nBlack: Bob\n",
                 {"f5d6c3|Ann||2024|", "f5f6e6|Bob|||"});
}

TEST(LabelledLines, AreSpeltManyWays) {
  for (const char* labels :
       {"BLACK:Ann\nwhite : Bob\n", "Black: Ann, White: Bob\n", "黒：Ann\u3000白：Bob\n",
        "Noir\tAnn\nBlanc\tBob\n", "Black = \"Ann\"\nWhite = \"Bob\"\n",
        "<param name=\"Black\" value=\"Ann\">\n<param name=\"White\" value=\"Bob\">\n"}) {
    expectHeadings(labels + kGameW, {kGameW + "|Ann|Bob||B64"});
  }
  expectEveryWay("Board: " + kBoardE7.substr(0, 64) + "\nTurn: White\nMoves: f1\n",
                 {kBoardE7 + " f1"});
}

TEST(LabelledLines, OthelloSensei) {
  const std::string text =
      "f5d6c3\nRound: 3\nBlack: Ann\nWhite: Bob\nTournament: Open\nYear: 2025\n"
      "Black disks: 23\nWhite disks: 41\nNotes: Time: short\n";
  expectHeadings(text + text, Strings(2, "f5d6c3|Ann|Bob|2025|W18"));
  const Game game = readGame(text);
  EXPECT_EQ(game.info.event + "|" + game.info.round + "|" + game.node(kRoot).notes.comment,
            "Open|3|Time: short");
}

TEST(LabelledLines, SharedFromAPhone) {
  for (const std::string label : {"Moves played", "Gespielte Züge", "着手一覧"}) {
    const std::string text = fmt::format(
        "Made by an app (https://example.org/app)\nDate: Sun Mar 02 10:00:00 GMT+01:00 2025\n\n"
        "{}: {}\n\nAnn Lee  (B)  36:28  (W)  Bob\n\n",
        label, kGameG);
    expectHeadings(text + text, Strings(2, kGameG + "|Ann Lee|Bob|2025-03-02|B8"));
    EXPECT_EQ(readGame(text).info.time, "10:00:00");
  }
}

TEST(LabelledLines, NoneIsDroppedWithoutAWord) {
  EXPECT_EQ(
      warningsIn("Black: Ann\nClock: 5 min\nResult: great\nf5"),
      Strings{"line 4: this detail was not understood, so it was left out: 'Clock', 'Result'"});
  expectRecords("Black: Ann\nf5\n\nBlack: Bob\n", {"f5", "!have no moves"});
}

TEST(LabelledLines, ThatAPipeBringsLateGoToNoOtherGame) {
  const Strings pieces = {kGameW + "\n", "Black: Ann\n", kGameG + "\n"};
  GameReader reader([&, next = std::size_t{0}](std::span<char> buffer) mutable {
    return next < pieces.size() ? pieces[next++].copy(buffer.data(), buffer.size()) : 0;
  });
  EXPECT_TRUE(reader.next().value().ok());
  const Record second = reader.next().value();
  EXPECT_EQ(second.game.info.black.name, "");
  EXPECT_EQ(second.warnings.size(), 1U);
}

TEST(LabelledLines, AreFoundAcrossTheBlocksOfAFile) {
  constexpr std::size_t kBlock = 32 << 10;
  const std::string text =
      "%" + std::string(kBlock - kGameW.size() - 3, ' ') + "\n" + kGameW + "\nBlack: Ann\n";
  EXPECT_EQ(readGame(text).info.black.name, "Ann");
}

TEST(LabelledLines, ANameMayCarryItsRatingAndStandInTheResult) {
  const std::string text = "Black: Ann (1720)\nWhite: Anna (2)\nResult: Anna (2) won by 4\nf5d6";
  expectHeadings(text, {"f5d6|Ann|Anna (2)||W4"});
  EXPECT_EQ(readGame(text).info.black.rating, 1720);
}

TEST(Title, GivesThePlayersTheResultAndTheDay) {
  for (const std::string title :
       {"Ann Lee vs Bob 40-24, 31 Jan 2024", "Game 2: Ann Lee 40-24 Bob (2024-01-31)",
        "2024-01-31\nAnn Lee - Bob 40-24", "**Ann Lee (1720) vs. Bob, 40-24**\nJanuary 31, 2024\n",
        "Bob (White) v Ann Lee (Black): 24-40, 2024/1/31",
        "令和6年1月31日\u3000Ann Lee 対 Bob 40-24"}) {
    expectHeadings(title + "\nf5d6c3\n", {"f5d6c3|Ann Lee|Bob|2024-01-31|B16"});
  }
}

TEST(Title, StaysWithItsOwnGame) {
  for (const char* text :
       {"Ann vs Bob\nf5d6c3\nCy vs Di\nf5f6e6\n", "Ann vs Bob\n\nf5d6c3\n\nCy vs Di\n\nf5f6e6\n",
        "f5d6c3\nAnn vs Bob\n\nf5f6e6\nCy vs Di\n"}) {
    expectHeadings(text, {"f5d6c3|Ann|Bob||", "f5f6e6|Cy|Di||"});
  }
  expectHeadings("f5d6c3\nAnn vs Bob\nf5f6e6\n", {"f5d6c3||||", "f5f6e6||||"});
  EXPECT_EQ(headingsIn("Ann vs Bob\nf5a1\n\nf5f6e6\n").back(), "f5f6e6||||");
}

TEST(Title, WhatIsGuessedOrLeftOutIsSaid) {
  for (const auto& [text, warning] : std::vector<std::pair<std::string, std::string>>{
           {"Ann vs Bob\nf5d6", "the first name was taken for Black"},
           {"Ann - Bob\nf5d6", "left out: 'Ann - Bob'"},
           {"Club night 2024-01-31\nf5d6", "left out: 'Club night'"},
           {"France vs Japan\nBlack: Ann\nf5d6", "left out: 'France', 'Japan'"},
           {"f5d6c3\nAnn vs Bob\nf5f6e6", "left out: 'Ann vs Bob'"}}) {
    const Strings warnings = warningsIn(text);
    ASSERT_EQ(warnings.size(), 1U) << text;
    EXPECT_NE(warnings[0].find(warning), std::string::npos) << warnings[0];
  }
  EXPECT_EQ(warningsIn("My games\nGame 1: Ann (B) vs Bob (W)\nf5d6"), Strings{});
}

TEST(Post, ItsMarkupAndRemarksMakeNoDifference) {
  for (const char* text :
       {"[code]f5d6c3[/code]", "[code]\nf5d6c3\n[/code]\n", "<p>f5 <b>d6</b> c3<br/></p>",
        "f5 d6?! (better was f6) c3", "f5d6c3 ½-½"}) {
    expectEveryWay(text, {"f5d6c3"});
  }
  expectRecords("f5 d6 (or else f6 e6) c3", {"!is not a move"});
}

TEST(Post, ItsParagraphGetsOneMessage) {
  expectRecords("f5d6c3\nWhat went wrong?\nThanks\nAnn\nf5f6e6\nOnce more\n",
                {"f5d6c3", "!skipped up to the next one", "f5f6e6", "!'Once more' is not a game"});
}

TEST(Post, MayNameTheSideInFrenchOrGerman) {
  std::string rows;
  for (std::size_t at = 0; at < 64; at += 8) rows += kBoardE7.substr(at, 8) + "\n";
  for (const char* side : {"Trait aux blancs", "Weiß am Zug"}) {
    expectEveryWay("abcdefgh\n" + rows + side + "\n", {kBoardE7});
  }
}

TEST(MoveColumn, IsOneGame) {
  for (const char* text :
       {"Move,Square,Comment\n1,f5,\n2,d6,usual\n3,c3,Tiger\n",
        "No;Player;Move\n1;Ann;f5\n2;Bob;d6\n3;Ann;c3\n", "Moves\tScore\nf5\t0\nd6\t-1\nc3\t2\n",
        "1  Black  f5  -0.9  f5 d6\n2  White  d6  +0.9  d6 c3\n--- exact ---\n3  Black  c3  -1.0  "
        "c3\n"}) {
    expectEveryWay(text, {"f5d6c3"});
    EXPECT_EQ(warningsIn(text).size(), 1U) << text;
  }
  expectRecords("1,Ann,f5\n2,Bob,d6\n1,Cy,f5\n2,Di,f6\n", {"f5d6", "f5f6"});
  expectRecords("1,Ann,f5\n2,Bob,d6\n3,Ann,a1\n4,Bob,d3\n", {"!move 3 (a1) is illegal"});
  expectRecords("Name,Moves\nEast,f5\nNorth,d3\n", {"f5", "d3"});
}

std::string percentEncoded(const std::string& text) {
  std::string encoded;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const char* hex = "0123456789ABCDEF";
    encoded += isLetter(c) || isDigit(c) ? std::string{c}
               : c == ' '                ? "+"
                                         : std::string{'%', hex[byte / 16], hex[byte % 16]};
  }
  return encoded;
}

std::string pngWith(const std::string& link) {
  const std::string chunk = std::string("Comment\0", 8) + link;
  std::string size;
  for (int shift = 24; shift >= 0; shift -= 8) size += static_cast<char>(chunk.size() >> shift);
  // The checksum's bytes could be a link's.
  return "\x89PNG\r\n\x1a\n" + size + "tEXt" + chunk + "abcd";
}

TEST(Link, OurOwnGivesTheGameAndThePositionShown) {
  Random random(8);
  for (int i = 0; i < 30; ++i) {
    Game game(i % 4 == 0 ? Board{randomPosition(random, 40), Color::White} : Board{});
    playRandomly(random, game, kRoot, 2 * i);
    const GameFormat format =
        std::array{GameFormat::Transcript, GameFormat::Sgf, GameFormat::Json}[i % 3];
    if (format != GameFormat::Transcript) {
      game.info.black.name = "山田 & \"Zoë\" + 100%?";
      playRandomly(random, game, randomBelow(random, game.size()), 4);
    }
    // Too long for a line of any other kind.
    if (i == 29) game.notes(kRoot).comment = std::string(70'000, 'z');
    const std::vector<Square> path = game.movesTo(randomBelow(random, game.size()));
    std::string query =
        "game=" + percentEncoded(std::string(trimmed(writeGame(game, format)))) + "&at=";
    for (const Square move : path) query += (query.back() == '=' ? "" : ".") + moveName(move);
    for (const std::string& text :
         {"http://127.0.0.1:7654/#/analyse?" + query,
          "<https://example.org/kaeshi/#/review?" + query + ">\r\n",
          "<svg><metadata>kaeshi:?" + replacedIn(query, "&", "&amp;") + "</metadata></svg>",
          pngWith("kaeshi:?" + query)}) {
      const Record record = readRecord(text);
      EXPECT_EQ(writeGame(record.game, GameFormat::Json), writeGame(game, GameFormat::Json));
      EXPECT_EQ(record.game.movesTo(record.shown.value_or(kRoot)), path);
      EXPECT_TRUE(record.warnings.empty());
    }
  }
}

TEST(Link, AViewersHoldsItsGameAnywhere) {
  for (const char* link :
       {"https://example.org/?kifu=f5d6c3&start_move=2", "www.example.org/v?x=1&amp;m=F5+D6+C3",
        "https://example.org/game/f5d6c3", "https://example.org/#f5d6c3",
        "See https://example.org/?moves=f5%2Cd6%2Cc3.", "[game](https://example.org/?t=f5d6c3)",
        "#/review?game=f5d6c3"}) {
    expectEveryWay(link, {"f5d6c3"});
  }
  expectEveryWay(
      "https://example.org/?kifu=f1b1&start_board=" + kBoardE7.substr(0, 64) + "&start_color=white",
      {kBoardE7 + " f1b1"});
  expectHeadings("https://example.org/?black=Zo%C3%AB+L&white=Bob&kifu=f5", {"f5|Zoë L|Bob||"});
}

TEST(Link, FaultsAreNamed) {
  expectRecords("https://example.org/game/12345", {"!the link does not hold the game"});
  expectRecords("https://example.org/?kifu=f5a1\nf5", {"!move 2 (a1)", "f5"});
  expectRecords("https://example.org/#/analyse?game=%28%3BGM%5B2%5D%3BB%5Bf", {"!cut off"});
  expectRecords("<svg></svg>", {"!this picture holds no game"});
  expectRecords(pngWith("no link"), {"!this picture holds no game"});
  expectRecords("DICUORAGE\3", {"!an opening book"});
}

TEST(OtherJson, QuestTellsHowTheGameEnded) {
  const auto quest = [](const std::string& status) {
    return R"({"created":"2025-03-02T10:00:00.000Z","players":[{"name":"Ann","oldR":1612.4},{"name":"Bob","oldR":1580}],
      "position":{"startPos":"f5d6","moves":[{"m":"c3"},{"s":")" +
           status + "\"}]}}";
  };
  const Game game = readGame(quest("LOSE:RESIGN"));
  EXPECT_EQ(game.result(), (GameResult{Color::Black, {}, Ending::Resigned}));
  EXPECT_EQ(game.info.date + " " + game.info.time, "2025-03-02 10:00:00");
  EXPECT_EQ(game.info.black, (Player{"Ann", 1612.4, {}}));
  EXPECT_EQ(game.info.white.rating, 1580);
  EXPECT_EQ(game.info.dealtMoves, 2);
  for (const char* status : {"LOSE:TIMEUP", "LOSE:DISCONNECT"}) {
    EXPECT_EQ(readGame(quest(status)).result(), (GameResult{Color::Black, {}, Ending::Timeout}));
  }
  EXPECT_EQ(warningsIn(quest("VOID")).size(), 1U);
}

// Bit 63 is a1.
std::string egaroucidJson(const Game& game) {
  const auto reversed = [](Bitboard set) {
    Bitboard bits = 0;
    for (const Square square : SquaresOf(set)) bits |= bit(63 - square);
    return std::to_string(bits);
  };
  std::string text =
      R"({"date":"2025_03_02_10_00_00","black_player":"Ann","white_player":"Bob","memo":"","black_discs":-1,"white_discs":-1)";
  for (NodeId id = kRoot; id < game.size(); ++id) {
    const Board& board = game.node(id).board;
    if (mustPass(board.position) && id + 1 < game.size()) continue;
    text += ",\n\"" + std::to_string(kSquares - board.position.emptyCount()) +
            R"(":{"board_player":)" + reversed(board.position.player) +
            ",\"board_opponent\":" + reversed(board.position.opponent) +
            ",\"player\":" + (board.toMove == Color::Black ? "0}" : "1}");
  }
  return text + "}";
}

TEST(OtherJson, EgaroucidHasAMemberForEachBoard) {
  for (const std::string& moves : {kGameP + "f4", kBoardE7 + " h6f1"}) {
    expectEveryWay(egaroucidJson(readGame(moves)), {moves});
  }
  const std::string text = egaroucidJson(readGame(kGameG));
  expectHeadings(text, {kGameG + "|Ann|Bob|2025-03-02|B8"});
  EXPECT_EQ(warningsIn(text), Strings{});
  expectRecords(replacedIn(text, "\"9\"", "\"lost\""), {"!the board under \"10\""});
}

TEST(OtherJson, AnyObjectWithMovesOrABoard) {
  expectHeadings(
      R"({"black":"Ann","moves":2,"transcript":"f5d6"} {"Moves":["f5","f6"],"winner":-1})",
      {"f5d6|Ann|||", "f5f6||||W"});
  const Record solved =
      readRecord(R"({"board":")" + kBoardE7 + R"(","move":"f1","score":2,"pv":["f1"]})");
  EXPECT_EQ(toString(solved.game.lastBoard()), kBoardE7);
  EXPECT_TRUE(solved.expected.empty() && solved.warnings.empty());
  expectRecords(R"({"moves":["f5"] "black":1})", {"!bad JSON at '"});
}

TEST(DealtMoves, XotIsKnownByItsVariantOrEvent) {
  const std::string moves = "f5 f4 c3 c4 g3 e6 f6 g6 e3 g4";
  for (const std::string& text : {"[Variant \"xot\"] " + moves,
                                  "[Event \"Spring XOT-Cup\"] " + moves, "Event: XOT\n" + moves}) {
    EXPECT_EQ(readGame(text).info.dealtMoves, 8) << text;
  }
  EXPECT_EQ(readGame("[Event \"Exotic Open\"] " + moves).info.dealtMoves, 0);
}

}  // namespace
}  // namespace kaeshi::impl
