#include "study/sparring.hpp"

#include <gtest/gtest.h>

#include <set>

#include "base/error.hpp"
#include "core/symmetry.hpp"
#include "study/sparring_game.hpp"
#include "study_support.hpp"

namespace kaeshi::impl {
namespace {

constexpr SparringTime kUnhurried{.moveSeconds = 1000};

Game sparringGame(int blackLevel, int whiteLevel, std::uint64_t seed) {
  SparringPartner black(blackLevel, kSmallEngine, seed);
  SparringPartner white(whiteLevel, kSmallEngine, seed + 1000);
  Game game;
  while (!isGameOver(game.lastBoard().position)) {
    const Board board = game.lastBoard();
    SparringPartner& mover = board.toMove == Color::Black ? black : white;
    game.play(game.last(), mover.chooseMove(board.position, kUnhurried));
  }
  return game;
}

std::vector<Square> mainMoves(const Game& game) { return game.movesTo(game.last()); }

TEST(Sparring, EveryLevelPassesAndKnowsWhenTheGameIsOver) {
  for (int level = 1; level <= kTopLevel; ++level) {
    SparringPartner partner(level, kSmallEngine, 1);
    EXPECT_EQ(partner.chooseMove(pitfalls::boardAfter(pitfalls::kEarlyPass).position), kPass);
    EXPECT_EQ(partner.chooseMove(pitfalls::boardAfter(pitfalls::kWipeOut).position), kNoMove);
  }
}

TEST(Sparring, MoveNowGivesALegalMoveAtEveryLevel) {
  std::stop_source stop;
  stop.request_stop();
  for (int level = 1; level <= kTopLevel; ++level) {
    SparringPartner partner(level, kSmallEngine, 1);
    for (const int played : {2, 20, 44}) {
      const Position position = pitfalls::boardAfter(pitfalls::kFullGame, played).position;
      EXPECT_TRUE(isLegal(position, partner.chooseMove(position, kUnhurried, stop.get_token())));
    }
  }
}

TEST(Sparring, TheTopLevelShowsProgressAndMovesWhenTold) {
  SparringPartner partner(kTopLevel, kSmallEngine, 1);
  const Position position = pitfalls::boardAfter(pitfalls::kFullGame, 20).position;
  std::stop_source stop;
  const Square move = partner.chooseMove(position, kUnhurried, stop.get_token(),
                                         [&](const Result&) { stop.request_stop(); });
  EXPECT_TRUE(stop.stop_requested());
  EXPECT_TRUE(isLegal(position, move));
}

TEST(Sparring, TheTopLevelPlaysAnEndingPerfectlyOnAClock) {
  SparringPartner partner(kTopLevel, kSmallEngine, 1);
  const Position position = pitfalls::boardAfter(pitfalls::kFullGame, 53).position;
  EXPECT_EQ(partner.chooseMove(position, {.clock = Clock{600, 0}}), squareNamed("f1"));
}

TEST(Sparring, GamesVaryAndASeedRepeatsOne) {
  std::set<Position> endings;
  for (int seed = 0; seed < 8; ++seed) {
    endings.insert(canonical(sparringGame(4, 4, seed).lastBoard().position).position);
  }
  EXPECT_EQ(endings.size(), 8U);
  EXPECT_EQ(mainMoves(sparringGame(2, 5, 7)), mainMoves(sparringGame(2, 5, 7)));
}

TEST(Sparring, AStrongLevelBeatsTheBeginner) {
  for (int seed = 0; seed < 3; ++seed) {
    EXPECT_EQ(sparringGame(1, 7, seed).result().value_or(GameResult{}).winner, Color::White);
  }
}

TEST(Sparring, MistakesLookGoodToAShallowSearch) {
  Random random(4);
  Engine engine(kSmallEngine);
  SparringPartner partner(4, kSmallEngine, 1);
  double chosenShortfall = 0;
  double randomShortfall = 0;
  for (int round = 0; round < 100; ++round) {
    const Position position = randomPosition(random, 30);
    if (legalMoves(position) == 0) continue;
    const auto shallowScore = [&](Bitboard moves) {
      return engine.search(position, {.depth = 1, .moves = moves}).best().score;
    };
    const double best = shallowScore(kAllSquares);
    chosenShortfall += best - shallowScore(bit(partner.chooseMove(position, kUnhurried)));
    randomShortfall += best - shallowScore(bit(randomSquare(random, legalMoves(position))));
  }
  EXPECT_GT(chosenShortfall, 0);
  EXPECT_LT(chosenShortfall, randomShortfall / 2);
}

TEST(Sparring, RefusesALevelThatDoesNotExist) {
  EXPECT_THROW(SparringPartner(0, kSmallEngine, 1), Error);
  EXPECT_THROW(describeLevel(kTopLevel + 1), Error);
}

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

TEST(Sparring, OnlyTheTopLevelSearchesWithALentEngine) {
  Random random(5);
  const Position position = randomPosition(random, 14);
  const auto nodesAfter = [&](int level) {
    Engine lent(kSmallEngine);
    SparringPartner(level, kSmallEngine, 1, {}, &lent).chooseMove(position, {.moveSeconds = 1e6});
    return lent.search(position, {.goal = Goal::Exact}).nodes;
  };
  const auto cold = Engine(kSmallEngine).search(position, {.goal = Goal::Exact}).nodes;
  EXPECT_EQ(nodesAfter(kTopLevel - 1), cold);
  EXPECT_LT(nodesAfter(kTopLevel), cold / 2);
}

}  // namespace
}  // namespace kaeshi::impl
