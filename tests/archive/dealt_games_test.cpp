#include "archive/imports.hpp"
#include "archive_support.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kLooksDealt = "f5f4c3c4g3e6d6g4";
constexpr std::string_view kTiger = "f5d6c3d3c4f4f6f3";

class DealtGamesTest : public ArchiveTest {
 protected:
  void importThreeKinds() {
    import({namedGame(std::string(kLooksDealt) + "e3"), namedGame("f5f6"),
            namedGame(std::string(kTiger) + "e6", "", "", "", "XOT Open")});
  }
};

TEST_F(DealtGamesTest, DealtMovesAreNotCountedAndThoseAfterThemAre) {
  importThreeKinds();
  EXPECT_EQ(movesAfter("f5"), "f4:1 f6:1");
  const GameFilter guessing{.leaveOut = LeaveOut::DealtMoves};
  EXPECT_EQ(movesAfter("f5", guessing), "f6:1");
  EXPECT_EQ(movesAfter(kTiger.substr(0, 14), guessing), "");
  EXPECT_EQ(movesAfter(kTiger, guessing), "e6:1");
  EXPECT_EQ(movesAfter(kLooksDealt, guessing), "e3:1");
  const PositionStatistics start = positionStatistics(database, {}, guessing);
  EXPECT_EQ(std::tuple(start.tally.games, start.dealt, start.dealtGuessed), std::tuple(1, 2, 1));
}

TEST_F(DealtGamesTest, TheyCanBeLeftOutAltogether) {
  importThreeKinds();
  const GameFilter chosen{.leaveOut = LeaveOut::DealtGames};
  EXPECT_EQ(movesAfter(kLooksDealt, chosen), "");
  EXPECT_EQ(findGames(database, Board{}, chosen), std::vector<GameId>{2});
}

TEST_F(DealtGamesTest, AnEventThatIsFilledInLaterTells) {
  import({namedGame(kTiger)});
  EXPECT_EQ(movesAfter("f5"), "d6:1");
  import({namedGame(kTiger, "", "", "", "XOT Open")});
  EXPECT_EQ(movesAfter("f5"), "");
}

TEST_F(DealtGamesTest, TheyAreStillKnownWhenGamesAreNumberedAfresh) {
  import({namedGame("f5d6c5", "", "", "", "XOT Cup"), namedGame("f5d6c4")});
  importThreeKinds();
  deleteImport(database, 1);
  const GameFilter chosen{.leaveOut = LeaveOut::DealtGames};
  EXPECT_EQ(findGames(database, {}, chosen), std::vector<GameId>{2});
  restoreImport(database, 1);
  EXPECT_EQ(findGames(database, {}, chosen), (std::vector<GameId>{5, 2}));
}

}  // namespace
}  // namespace kaeshi::impl
