#include <nlohmann/json.hpp>

#include "archive/saved_games.hpp"
#include "archive_support.hpp"
#include "base/error.hpp"
#include "runtime/native_engine.hpp"
#include "study/review_json.hpp"
#include "study/reviewer.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {
namespace {

std::string wholeText(const Game& game) { return writeGame(game, GameFormat::Json); }

Game gameWithNotes() {
  Game game = namedGame(pitfalls::kWipeOut, "山田, Zoë", "'); DROP TABLE games; --", "2025-03-01");
  game.info.black.rating = 1800;
  game.notes(game.play(kRoot, *parseSquare("d3"))).comment = "or \"this\"\n";
  return game;
}

TEST_F(ArchiveTest, AnImportedGameComesBackWhole) {
  Game wthor = namedGame(pitfalls::kFullGame, "Ann", "Bob", "1999", "Parties du Coq");
  wthor.info.result = GameResult::fromBlackLead(8);
  wthor.info.theoreticalBlackDiscs = 30;
  Game withKomi = readGame("f5");
  withKomi.info.result = GameResult::fromBlackLead(-2.5);
  const std::vector games{wthor,
                          withKomi,
                          gameWithNotes(),
                          Game(),
                          readGame(pitfalls::kEarlyPass),
                          Game(pitfalls::boardAfter(pitfalls::kFullGame, 53))};
  import(games);
  GameLoader loader(database);
  GameId id = 0;
  for (const Game& game : games) EXPECT_EQ(wholeText(loader.load(++id)), wholeText(game));
  EXPECT_THROW(loader.load(++id), Error);
  EXPECT_EQ(import(games).duplicates, games.size());
}

TEST_F(ArchiveTest, TheSameMovesOnAnotherOccasionAreAnotherGame) {
  const std::vector games{
      namedGame("f5d6", "Ann", "Bob", "2020", "A"), namedGame("f5d6", "Bob", "Ann", "2020", "A"),
      namedGame("f5d6", "Ann", "Bob", "2021", "A"), namedGame("f5d6", "Ann", "Bob", "2020", "B")};
  EXPECT_EQ(import(games).added, 4);
  EXPECT_EQ(import(games).added, 0);
  EXPECT_EQ(import({namedGame("f5d6", "Ann", "Bob", "2020", "B - 2020")}).added, 0);
}

TEST_F(ArchiveTest, ADuplicateFillsInWhatWasUnknown) {
  import({namedGame("f5d6", "", "Bob", "2020")});
  const Game fuller = namedGame("f5d6", "Ann", "Bob", "2020-02-29", "Open");
  EXPECT_EQ(import({fuller, readGame("f5d6")}).duplicates, 2);
  EXPECT_EQ(GameLoader(database).load(1).info, fuller.info);
  for (const KnownName& name : namesContaining(database, NameKind::Player, "")) {
    EXPECT_EQ(name.games, 1) << name.name;
  }
  EXPECT_EQ(movesAfter("f5", {.player = "Ann"}), "d6:1");
}

TEST_F(ArchiveTest, ChangedBytesAreNoticed) {
  import({readGame("f5d6")});
  database.runScript(
      "UPDATE positions SET entries = x'0102030405060708'; UPDATE games SET moves = x'252d'");
  EXPECT_THROW(movesAfter("f5"), Error);
  EXPECT_THROW(GameLoader(database).load(1), Error);
}

TEST_F(ArchiveTest, AFullDatabaseKeepsItsEarlierGames) {
  import({readGame("f5d6")});
  database.runScript("PRAGMA max_page_count = 1");
  Game large = readGame("f5f6");
  large.notes(kRoot).comment.assign(100'000, 'x');
  EXPECT_THROW(import({readGame("f5f4"), large}), Error);
  EXPECT_EQ(archivedGameCount(database), 1);
  EXPECT_EQ(movesAfter("f5"), "d6:1");
}

TEST_F(ArchiveTest, SavingTwiceChangesNothing) {
  const std::int64_t id = saveGame(database, {0, "題名", 0, gameWithNotes(), {}});
  EXPECT_EQ(saveGame(database, loadSavedGame(database, id)), id);
  EXPECT_EQ(saveGame(database, {0, "題名", 0, gameWithNotes(), {}}), id);
  const SavedGame again = loadSavedGame(database, id);
  EXPECT_EQ(wholeText(again.game), wholeText(gameWithNotes()));
  EXPECT_EQ(again.title, "題名");
  EXPECT_GT(again.savedAt, 0);
  EXPECT_EQ(savedGameIds(database), std::vector{id});
  EXPECT_EQ(archivedGameCount(database), 0);
}

TEST_F(ArchiveTest, ADeletedGamesNumberIsNotUsedAgain) {
  const std::int64_t id = saveGame(database, {0, "", 0, readGame("f5"), {}});
  deleteSavedGame(database, id);
  EXPECT_THROW(loadSavedGame(database, id), Error);
  EXPECT_THROW(deleteSavedGame(database, id), Error);
  EXPECT_NE(saveGame(database, {id, "", 0, readGame("f5d6"), {}}), id);
}

TEST_F(ArchiveTest, AReviewIsKeptWithItsOwnGameOnly) {
  const std::string start = toString(pitfalls::boardAfter(pitfalls::kFullGame, 53));
  const Game game = readGame(start + " h6f1a6h7a7a5b1");
  Engine engine(nativeOptions({.hashMegabytes = 1}));
  const Review review = reviewGame(engine, game, {});
  const SavedGame saved = loadSavedGame(database, saveGame(database, {0, "", 0, game, review}));
  ASSERT_TRUE(saved.review);
  EXPECT_EQ(saved.review->moves[0].loss(), 14);
  const std::string json = toJson(review).dump();
  EXPECT_EQ(toJson(*saved.review).dump(), json);
  EXPECT_THROW(readReview(readGame(start + " h6f1"), json), Error);
  EXPECT_THROW(readReview(readGame(start + " f1"), json), Error);
  EXPECT_THROW(readReview(game, "{\"moves\": 3}"), Error);
}

}  // namespace
}  // namespace kaeshi::impl
