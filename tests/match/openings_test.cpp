#include "match/openings.hpp"

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "core/symmetry.hpp"
#include "formats/reader.hpp"
#include "match/engine_spec.hpp"
#include "runtime/native_engine.hpp"
#include "search/balanced_start.hpp"

namespace kaeshi::impl {
namespace {

TEST(BalancedStart, HasTheLengthAskedAndIsNearerLevelThanARandomOne) {
  Engine engine(nativeOptions({.hashMegabytes = 1}));
  Random random(3);
  double balanced = 0;
  double unchosen = 0;
  for (const int plies : {0, 1, 8, 12, 16, 20, 24, 30}) {
    const Game game = Game::fromMoves(balancedStart(engine, random, plies));
    EXPECT_EQ(std::ssize(game.mainLine()), plies);
    EXPECT_NE(legalMoves(game.lastBoard().position), 0U);
    balanced += std::abs(engine.search(game.lastBoard().position, {.depth = 8}).best().score);
    unchosen +=
        std::abs(engine.search(randomPosition(random, 60 - plies), {.depth = 8}).best().score);
  }
  EXPECT_LT(balanced, unchosen / 2);
  EXPECT_THROW(balancedStart(engine, random, kMaxStartPlies + 1), Error);
}

TEST(MatchOpenings, AreDistinctAndTheSameWhateverOrderTheyAreAskedIn) {
  MatchOpenings rising(6, 5, builtInWeights());
  MatchOpenings falling(6, 5, builtInWeights());
  falling.at(9);
  std::set<Position> distinct;
  for (int index = 0; index < 10; ++index) {
    EXPECT_EQ(rising.at(index).lastBoard(), falling.at(index).lastBoard());
    distinct.insert(canonical(rising.at(index).lastBoard().position).position);
  }
  EXPECT_EQ(distinct.size(), 10U);
}

TEST(MatchOpenings, RepeatWhenNoMoreExist) {
  MatchOpenings openings(0, 5, builtInWeights());
  EXPECT_EQ(openings.at(3).lastBoard(), Board{});
  EXPECT_EQ(openings.size(), 1);
}

TEST(MatchOpenings, DropMirrorImagesFromAList) {
  const MatchOpenings openings({readGame("f5d6"), readGame("d3c5"), readGame("f5f6")}, 1);
  EXPECT_EQ(openings.size(), 2);
  EXPECT_THROW(MatchOpenings(std::vector<Game>{}, 1), Error);
}

TEST(EngineSpec, CommandsAreSplitWithoutAShell) {
  using Words = std::vector<std::string>;
  EXPECT_EQ(splitCommandLine(R"( "my dir/e"  -x='a "b' '' $HOME;* C:\e)"),
            (Words{"my dir/e", "-x=a \"b", "", "$HOME;*", "C:\\e"}));
  EXPECT_THROW(splitCommandLine("e 'open"), Error);
  EXPECT_THROW(splitCommandLine("  "), Error);
}

TEST(EngineSpec, TheProtocolIsGuessedFromNamesAndNotFolders) {
  EXPECT_EQ(guessProtocol({"/usr/games/gtp-rhino"}), EngineProtocol::Gtp);
  EXPECT_EQ(guessProtocol({"edax", "-gtp"}), EngineProtocol::Gtp);
  EXPECT_EQ(guessProtocol({"gtp/kaeshi", "nboard"}), EngineProtocol::NBoard);
}

}  // namespace
}  // namespace kaeshi::impl
