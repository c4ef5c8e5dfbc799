#include "study/sparring_game.hpp"

#include <gtest/gtest.h>

#include "human/sparring.hpp"
#include "study_support.hpp"

namespace kaeshi::impl {
namespace {

std::vector<Square> mainMoves(const Game& game) { return game.movesTo(game.last()); }

TEST(SparringGame, UndoSkipsPassesAndKeepsEarlierNotes) {
  Game game = gameOf(std::string(pitfalls::kEarlyPass) + "f4");
  game.notes(game.mainLine()[1]).comment = "Diagonal";
  game.play(game.mainLine()[0], squareNamed("d6"));

  const Game earlier = takenBack(game, Color::Black).value_or(Game());
  EXPECT_EQ(mainMoves(earlier), mainMoves(gameOf(pitfalls::kEarlyPass.substr(0, 16))));
  EXPECT_EQ(earlier.node(earlier.mainLine()[1]).notes.comment, "Diagonal");
  EXPECT_TRUE(earlier.hasVariations());
  EXPECT_EQ(takenBack(game, Color::White).value_or(Game()).lastBoard().toMove, Color::White);
  EXPECT_FALSE(takenBack(gameOf("f5"), Color::White));
}

TEST(SparringGame, TheSeatingIsStoredAndOtherPeoplesNamesAreLeftAlone) {
  Game game = gameOf("f5");
  EXPECT_EQ(seatingToResume(game, 3), (Seating{Color::White, 3}));
  recordSeating(game.info, {Color::Black, 10});
  EXPECT_EQ(seatingToResume(game, 3), (Seating{Color::Black, 10}));
  game.info.black.name = "Zoë";
  recordSeating(game.info, {Color::White, 2});
  EXPECT_EQ(game.info.white.name, "Zoë");
  EXPECT_EQ(seatingToResume(game, 3), (Seating{Color::White, 2}));
  game.info = {};
  game.info.black.name = "Ann";
  const GameInfo others = game.info;
  recordSeating(game.info, {Color::White, 2});
  EXPECT_EQ(game.info, others);
}

TEST(SparringGame, StoredFactsComeBeforeNames) {
  Game game = gameOf("f5");
  game.info.white.name = "Kaeshi level 7";
  EXPECT_EQ(seatingToResume(game, 3), (Seating{Color::Black, 7}));
  game.info.seat = Color::White;
  game.info.level = 99;
  EXPECT_EQ(seatingToResume(game, 3), (Seating{Color::White, kTopLevel}));
}

TEST(SparringGame, AMovePlayedInPlaceOfADealtOneIsNotDealt) {
  Game game = gameOf("f5d6c3d3");
  game.info.dealtMoves = 4;
  EXPECT_EQ(takenBack(game, Color::Black).value_or(Game()).info.dealtMoves, 2);
}

}  // namespace
}  // namespace kaeshi::impl
