#include "archive/recent_games.hpp"
#include "archive_support.hpp"
#include "core/symmetry.hpp"
#include "game/transform.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {
namespace {

using Ids = std::vector<GameId>;

// Few choices a move, so that the games share positions and transpose.
Game narrowGame(Random& random, int plies, const Board& start = {}) {
  Game game(start);
  NodeId at = kRoot;
  for (int ply = 0; ply < plies && !isGameOver(game.node(at).board.position); ++ply) {
    const Bitboard moves = legalMoves(game.node(at).board.position);
    const bool any = moves != 0 && randomBelow(random, 3) == 0;
    at = game.play(at, moves == 0 ? kPass : any ? randomSquare(random, moves) : firstSquare(moves));
  }
  return game;
}

// A board up to symmetry, found square by square.
std::string plainKey(const Board& board) {
  const std::string cells = toString(board);
  std::string least = "z";
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    std::string image = cells;
    for (Square square = 0; square < kSquares; ++square) {
      image[transformSquare(square, symmetry)] = cells[square];
    }
    least = std::min(least, image);
  }
  return least;
}

struct PlainStatistics {
  Ids games;
  std::map<std::string, std::int64_t> onward;
  std::int64_t wins = 0;
};

std::map<std::string, PlainStatistics> plainStatistics(const std::vector<Game>& games) {
  std::map<std::string, PlainStatistics> all;
  GameId id = 0;
  for (const Game& game : games) {
    ++id;
    const std::optional<GameResult> result = game.result();
    for (NodeId at = kRoot; at != kNoNode; at = game.node(at).firstChild) {
      const GameNode& node = game.node(at);
      PlainStatistics& here = all[plainKey(node.board)];
      here.games.insert(here.games.begin(), id);
      if (result && result->winner == node.board.toMove) ++here.wins;
      if (node.firstChild != kNoNode) ++here.onward[plainKey(game.node(node.firstChild).board)];
    }
  }
  return all;
}

TEST_F(ArchiveTest, StatisticsAgreeWithAPlainCount) {
  Random random(7);
  std::vector<Game> games;
  const Board nearTheEnd = pitfalls::boardAfter(pitfalls::kFullGame, 52);
  for (int n = 0; n < 90; ++n) {
    const Game game = n % 3 == 0   ? narrowGame(random, 99, nearTheEnd)
                      : n % 9 == 1 ? narrowGame(random, 99)
                                   : narrowGame(random, 1 + randomBelow(random, 9));
    games.push_back(transformed(game, randomBelow(random, kSymmetries)));
    games.back().info.black.name = std::to_string(n);
  }
  ASSERT_EQ(import({games.begin(), games.begin() + 40}).added, 40);
  ASSERT_EQ(import(games).added, 50);
  const auto expected = plainStatistics(games);
  int passes = 0;
  for (const Game& game : games) {
    for (NodeId id = kRoot; id < game.size(); ++id) {
      Board board = game.node(id).board;
      board.position = transform(board.position, randomBelow(random, kSymmetries));
      passes += mustPass(board.position) ? 1 : 0;
      const PositionStatistics statistics = positionStatistics(database, board, {});
      std::map<std::string, std::int64_t> onward;
      for (const PlayedMove& played : statistics.moves) {
        onward[plainKey(board.played(played.move))] = played.tally.games;
      }
      const PlainStatistics& plain = expected.at(plainKey(board));
      ASSERT_EQ(onward, plain.onward) << toString(board);
      ASSERT_EQ(statistics.tally.wins, plain.wins) << toString(board);
      ASSERT_EQ(findGames(database, board, {}), plain.games) << toString(board);
    }
  }
  EXPECT_GT(passes, 10);
}

TEST_F(ArchiveTest, AMoveIsFoundAfterEachFirstMove) {
  import({readGame("f5d6")});
  EXPECT_EQ(movesAfter(""), "f5:1");
  EXPECT_EQ(movesAfter("d3"), "c5:1");
  EXPECT_EQ(movesAfter("c4"), "e3:1");
  EXPECT_EQ(movesAfter("e6"), "f4:1");
}

TEST_F(ArchiveTest, MirrorImagesCountAsOneMove) {
  import({namedGame("d3c5", "Ann"), namedGame("f5d6", "Bob"), readGame("f5f6")});
  EXPECT_EQ(movesAfter(""), "f5:3");
  EXPECT_EQ(movesAfter("f5"), "d6:2 f6:1");
}

TEST_F(ArchiveTest, APassIsAMove) {
  const std::string beforePass(pitfalls::kEarlyPass);
  import({readGame(beforePass + "f4"), readGame(beforePass)});
  const Board board = pitfalls::boardAfter(beforePass);
  const PositionStatistics before = positionStatistics(database, board, {});
  ASSERT_EQ(before.moves.size(), 1);
  EXPECT_EQ(before.moves[0].move, kPass);
  EXPECT_EQ(before.tally.games, 2);
  EXPECT_EQ(movesAfter(toString(board.played(kPass))), "f4:1");
}

TEST_F(ArchiveTest, ResultsAreForTheSideToMove) {
  Game resigned = readGame("e6f4c3");
  resigned.info.result = GameResult{Color::White, {}, Ending::Resigned};
  import({readGame(pitfalls::kWipeOut), readGame(pitfalls::kFullGame), resigned, readGame("e6f4")});
  const Tally tally = positionStatistics(database, readGame("e6").lastBoard(), {}).tally;
  EXPECT_EQ(std::tuple(tally.games, tally.wins, tally.draws, tally.losses), std::tuple(4, 1, 0, 2));
  EXPECT_EQ(tally.points(), 1.0 / 3);
  EXPECT_EQ(tally.meanLead(), -(64 + 8) / 2);
}

TEST_F(ArchiveTest, TheIndexGoesOnIntoASecondBlock) {
  std::vector<Game> games;
  Random random(1);
  for (int n = 0; n < 4100; ++n) {
    Board start;
    start.position.opponent |= random() & 0xffff'0000'0000'ffff;
    start.position.player |= ~start.position.opponent & 0xffff'0000'0000'ffff;
    games.emplace_back(start);
  }
  ASSERT_EQ(import({games.begin(), games.begin() + 4090}).added, 4090);
  ASSERT_EQ(import({games.begin() + 4080, games.end()}).added, 10);
  for (const GameId id : {1, 4090, 4091, 4096, 4097, 4100}) {
    EXPECT_EQ(findGames(database, games[id - 1].start(), {}), Ids{id});
  }
}

TEST_F(ArchiveTest, FiltersCombine) {
  import({namedGame("f5d6", "Sato Ann", "Bob", "2020", "Paris Open"),
          namedGame("f5f6", "Bob", "Sato Ann", "2022-05-01", "Paris Open B"),
          namedGame("f5f4", "Sato Anna", "山田", "2021", "World"), namedGame("f5d6c3")});
  const auto found = [this](const GameFilter& filter) { return findGames(database, {}, filter); };
  EXPECT_EQ(found({}), (Ids{2, 3, 1, 4}));
  EXPECT_EQ(found({.player = "sato ann"}), (Ids{2, 1}));
  EXPECT_EQ(found({.player = "Ann Sato", .color = Color::White}), Ids{2});
  EXPECT_EQ(found({.player = "Sato", .color = Color::Black}), (Ids{3, 1}));
  EXPECT_EQ(found({.player = "山田"}), Ids{3});
  EXPECT_EQ(found({.tournament = "Paris Open"}), Ids{1});
  EXPECT_EQ(found({.tournament = "paris", .fromYear = 2021}), Ids{2});
  EXPECT_EQ(found({.toYear = 2021}), (Ids{3, 1}));
  for (const char* stranger : {"Annex", "%", "' OR 1=1 --", ",", "World"}) {
    EXPECT_EQ(found({.player = stranger}), Ids{}) << stranger;
  }
  EXPECT_EQ(movesAfter("f5", {.player = "Bob"}), "d6:1 f6:1");
  EXPECT_EQ(namesContaining(database, NameKind::Player, "an").front().games, 2);
}

TEST(TurnedToReach, TurnsAGameToTheBoardThatFoundIt) {
  const auto turned = turnedToReach(readGame("f5d6c3"), readGame("d3c5").lastBoard());
  ASSERT_TRUE(turned);
  EXPECT_EQ(transcriptTo(turned->first, turned->first.last()), "d3c5f6");
  EXPECT_EQ(transcriptTo(turned->first, turned->second), "d3c5");
  EXPECT_FALSE(turnedToReach(readGame("f5d6c3"), readGame("f5f6").lastBoard()));
}

TEST_F(ArchiveTest, AnImitationPlaysAsThePlayerHasOfLate) {
  import({namedGame("f5d6", "A", "Ann", "2016"), namedGame("f5d6", "B", "Ann", "2016"),
          namedGame("f5d6", "C", "Ann", "2016"), namedGame("f5d6", "D", "Ann", "2016"),
          namedGame("f5f6", "E", "Ann", "2024"), namedGame("f5f4", "Ann", "Bob", "2024")});
  Random random(3);
  const auto draws = [&](const GameFilter& filter) {
    std::map<std::string, int> drawn;
    const Board board = readGame("f5").lastBoard();
    for (int n = 0; n < 400; ++n) {
      ++drawn[moveName(imitatePlayer(database, board, filter, random).value_or(kPass))];
    }
    return drawn;
  };
  std::map<std::string, int> drawn = draws({.player = "Ann"});
  EXPECT_EQ(drawn["d6"] + drawn["f6"], 400);
  EXPECT_NEAR(drawn["d6"], 80, 25);
  EXPECT_EQ(draws({.player = "Ann", .toYear = 2020})["d6"], 400);
  EXPECT_FALSE(imitatePlayer(database, readGame("f5d6").lastBoard(), {.player = "Ann"}, random));
}

}  // namespace
}  // namespace kaeshi::impl
