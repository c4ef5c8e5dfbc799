#include <gtest/gtest.h>

#include "kaeshi/kaeshi.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi {
namespace {

// Game::play refuses an illegal move.
Game gameBetween(Level black, Level white) {
  Game game;
  while (!game.position().isOver()) {
    game.play((game.position().toMove() == Color::Black ? black : white).move(game.position()));
  }
  return game;
}

TEST(Level, RepeatsItsMovesBySeed) {
  const auto movesOf = [](int seed) { return gameBetween({2, 1}, Level(3, seed)).moves(); };
  EXPECT_EQ(movesOf(1), movesOf(1));
  EXPECT_NE(movesOf(1), movesOf(2));
}

TEST(Level, AHigherOneIsRatedHigherAndWins) {
  EXPECT_GT(Level(7, 0).rating(), Level(1, 0).rating());
  const Position end = gameBetween({1, 1}, {7, 1}).position();
  EXPECT_GT(end.toMove() == Color::White ? end.finalScore() : -end.finalScore(), 0);
}

TEST(Level, PassesEndsAndStops) {
  Level top(kTopLevel, 1);
  EXPECT_EQ(top.move(Position::parse(std::string(impl::pitfalls::kEarlyPass))), kPass);
  EXPECT_EQ(top.move(Position::parse(std::string(impl::pitfalls::kFullGame))), kNoMove);
  const Stop stop;
  stop.request();
  const Position position = Position::parse("f5d6c3");
  EXPECT_NE(position.legalMoves() >> top.move(position, stop) & 1, 0U);
}

TEST(Level, RefusesWhatCannotBeAndChangesNothing) {
  KaeshiLevel* level = nullptr;
  std::int32_t number = -1;
  const KaeshiPosition start = kaeshi_position_start();
  const KaeshiPosition clash{1, 1, KAESHI_BLACK};
  EXPECT_EQ(kaeshi_level_new(KAESHI_TOP_LEVEL + 1, 0, &level), KAESHI_FAILED);
  EXPECT_EQ(kaeshi_level_new(1, 0, nullptr), KAESHI_FAILED);
  EXPECT_EQ(kaeshi_level_rating(0, &number), KAESHI_FAILED);
  EXPECT_EQ(kaeshi_level_move(level, &start, nullptr, &number), KAESHI_FAILED);
  EXPECT_STREQ(kaeshi_last_error(), "level is NULL");
  ASSERT_EQ(kaeshi_level_new(1, 0, &level), KAESHI_OK);
  EXPECT_EQ(kaeshi_level_move(level, &clash, nullptr, &number), KAESHI_FAILED);
  EXPECT_EQ(kaeshi_level_move(level, &start, nullptr, nullptr), KAESHI_FAILED);
  EXPECT_EQ(number, -1);
  EXPECT_EQ(kaeshi_level_move(level, &start, nullptr, &number), KAESHI_OK);
  kaeshi_level_free(level);
}

}  // namespace
}  // namespace kaeshi
