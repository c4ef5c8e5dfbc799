#include "base/error.hpp"
#include "game/replay.hpp"
#include "game/transform.hpp"
#include "game_support.hpp"

namespace kaeshi::impl {
namespace {

Square at(std::string_view name) { return parseMove(name).value(); }

std::string refusalOf(const std::string& transcript, std::string_view move,
                      std::optional<Color> side = {}) {
  Game game = readGame(transcript);
  const int size = game.size();
  try {
    game.play(game.last(), at(move), side);
  } catch (const Error& error) {
    EXPECT_EQ(game.size(), size);
    return error.what();
  }
  return "accepted";
}

TEST(Replay, PutsInAnUnwrittenPass) {
  const Game game = readGame(kGameP + "f4");
  EXPECT_EQ(game.node(game.node(game.last()).parent).move, kPass);
  EXPECT_EQ(count(game.lastBoard().discs(Color::Black)), 9);
  EXPECT_EQ(count(game.lastBoard().discs(Color::White)), 6);
  EXPECT_EQ(game.moveNumber(game.last()), 11);
}

TEST(Replay, LeavesADuePassToBePlayed) {
  EXPECT_EQ(readGame(kGameP).lastBoard().toMove, Color::Black);
  EXPECT_EQ(readGame(kGameP + " pass").lastBoard().toMove, Color::White);
}

TEST(Replay, NamesTheMoveAndWhatIsLegal) {
  EXPECT_EQ(refusalOf("f5", "a1"), "move 2 (a1) is illegal: White can play f4 d6 f6");
  EXPECT_EQ(refusalOf("f5", "pass"), "move 2 (pass) is illegal: White can play f4 d6 f6");
  EXPECT_EQ(refusalOf("f5", "d6", Color::Black),
            "move 2 (Black's d6) is illegal: White can play f4 d6 f6");
  EXPECT_EQ(refusalOf(kGameP, "a1"),
            "move 11 (a1) is illegal: Black must pass, and then White can play b2 f4 g4 d6");
  EXPECT_EQ(refusalOf(kGameW, "a1"), "move 10 (a1) is illegal: the game is over");
  EXPECT_NE(refusalOf(kGameP, "pass", Color::White), "accepted");
}

TEST(GameTree, AVariationKeepsTheMainLineUntilPromoted) {
  Game game = readGame("f5d6c3");
  const NodeId first = game.mainLine()[0];
  const NodeId variation = game.play(first, at("f6"));
  EXPECT_EQ(transcriptTo(game, variation), "f5f6");
  EXPECT_EQ(transcriptTo(game, game.last()), "f5d6c3");
  EXPECT_EQ(game.play(first, at("f6")), variation);
  game.promote(variation);
  EXPECT_EQ(game.last(), variation);
  EXPECT_EQ(game.children(first).size(), 2U);
}

TEST(GameTree, LinesTriedAfterTheEndStayOutOfTheGameInEveryCopy) {
  Random random(7);
  for (int moves = 0; moves < 59; ++moves) {
    Game game = randomGame(random, moves);
    const NodeId end = game.last();
    const std::string played = transcriptTo(game, end);
    for (int line = 0; line < 3; ++line) playRandomly(random, game, end, 3);
    const std::size_t tried = game.children(end).size();
    game.endAt(end);
    for (const Game& copy :
         {game, readGame(writeGame(game, GameFormat::Sgf)),
          readGame(writeGame(game, GameFormat::Json)), transformed(transformed(game, 3), 3)}) {
      EXPECT_EQ(transcriptTo(copy, copy.last()), played);
      EXPECT_EQ(copy.continuations().size(), tried);
      EXPECT_EQ(copy.size(), game.size());
      EXPECT_EQ(copy.hasVariations(), tried > 0);
    }
  }
}

TEST(GameTree, PlayingOnMovesTheEndByOneMove) {
  Game game = readGame("f5d6c3d3");
  game.endAt(game.mainLine()[0]);
  game.play(game.last(), at("d6"));
  EXPECT_EQ(transcriptTo(game, game.last()), "f5d6");
  game.play(game.last(), at("c5"));
  EXPECT_EQ(transcriptTo(game, game.last()), "f5d6c5");
  EXPECT_EQ(game.size(), 6);
  EXPECT_EQ(game.children(game.mainLine()[1]).size(), 2U);
}

TEST(GameTree, TheBoardDecidesUnlessTheGameWasForfeited) {
  Game game = readGame(kGameW);
  game.info.result = GameResult::fromBlackLead(-2);
  EXPECT_EQ(game.result(), GameResult::fromBlackLead(64));
  game.info.komi = 2.5;
  EXPECT_EQ(game.result(), GameResult::fromBlackLead(61.5));
  game.info.result->ending = Ending::Timeout;
  EXPECT_EQ(game.result(), game.info.result);
  EXPECT_EQ(readGame("f5").result(), std::nullopt);
}

}  // namespace
}  // namespace kaeshi::impl
