#include "practice/recovery.hpp"

#include <nlohmann/json.hpp>

#include "core/random.hpp"
#include "practice/own_names.hpp"
#include "practice/practice_support.hpp"
#include "practice/status_json.hpp"
#include "study/reviewer.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {
namespace {

// White has two mistakes in this game, and Black has one.
class RecoveryTest : public PracticeTest {
 protected:
  SavedGame titled(const std::string& title, const std::string& black = "",
                   const std::string& white = "") {
    SavedGame saved{0, title, 0, game, review};
    saved.game.info.black.name = black;
    saved.game.info.white.name = white;
    return saved;
  }
  int positions(Deck deck) { return deckStatus(database, deck, kNoon).positions; }
  std::int64_t progressRows() {
    return database.integer("SELECT count(*) FROM practice_schedules");
  }

  Game game = readGame(toString(pitfalls::boardAfter(pitfalls::kFullGame, 53)) + " h6f1a6h7a7");
  Review review = reviewGame(engine, game, {.seconds = std::nullopt});
};

TEST_F(RecoveryTest, AGameComesBackWithItsSidePuzzlesAndProgress) {
  const std::int64_t id = saveGame(database, titled("a"));
  chooseSide(database, id, Color::White);
  const std::vector<Card> cards = due(Deck::Mistakes);
  recordResult(database, Deck::Mistakes, cards.at(0), true, kNoon);
  const nlohmann::json before = practiceStatusJson(database, kNoon);

  const BinId entry = deleteSavedGame(database, id);
  EXPECT_EQ(positions(Deck::Mistakes), 0);
  restoreFromBin(database, entry);
  EXPECT_EQ(practiceStatusJson(database, kNoon), before);
  EXPECT_THROW(restoreFromBin(database, entry), Error);

  eraseFromBin(database, deleteSavedGame(database, id));
  EXPECT_EQ(progressRows(), 0);
  EXPECT_EQ(database.integer("SELECT count(*) FROM practice_sides"), 0);
}

TEST_F(RecoveryTest, ErasingKeepsTheProgressOfWhatIsLeftOrCanComeBack) {
  for (const char* line : {"f5d6", "f5d6c5f4", "f5f6e6f4"}) add(line, Color::White, line);
  for (const Card& card : due(Deck::Repertoire)) {
    recordResult(database, Deck::Repertoire, card, true, kNoon);
  }
  const BinId second = removeLine(database, 2);
  eraseFromBin(database, removeLine(database, 3));
  restoreFromBin(database, second);
  EXPECT_EQ(positions(Deck::Repertoire), 2);
  EXPECT_TRUE(due(Deck::Repertoire).empty());
  removeLine(database, 2);
  emptyBin(database);
  EXPECT_EQ(progressRows(), 1);
  EXPECT_TRUE(due(Deck::Repertoire).empty());
}

TEST_F(RecoveryTest, TheUsersNameOutlivesTheGameInWhichItWasChosen) {
  const std::int64_t first = saveGame(database, titled("", "Bob", "Zoë Ann"));
  saveGame(database, titled("", "Cy", "ann zoe"));
  EXPECT_EQ(gamesWaitingForSide(reviewedGames(database)), 2);
  chooseSide(database, first, Color::Black);
  chooseSide(database, first, Color::White);
  EXPECT_EQ(ownNames(database), std::vector<std::string>{"Zoë Ann"});
  eraseFromBin(database, deleteSavedGame(database, first));
  EXPECT_EQ(gamesWaitingForSide(reviewedGames(database)), 0);
  EXPECT_EQ(positions(Deck::Mistakes), 2);
  EXPECT_TRUE(removeOwnName(database, "ZOE ANN"));
  EXPECT_EQ(gamesWaitingForSide(reviewedGames(database)), 1);
}

TEST_F(RecoveryTest, ADamagedGameDoesNotBarTheBin) {
  const BinId entry = deleteSavedGame(database, saveGame(database, titled("a")));
  database.run("UPDATE saved_games SET record = 'f5f5'");
  EXPECT_TRUE(binEntryJson(database, binEntry(database, entry))["item"].is_null());
  eraseFromBin(database, entry);
  EXPECT_EQ(database.integer("SELECT count(*) FROM saved_games"), 0);
}

TEST_F(RecoveryTest, ALineThatWasAddedAgainIsNotRestoredTwice) {
  add("f5d6", Color::White);
  const BinId entry = removeLine(database, 1);
  EXPECT_EQ(add("f5d6", Color::White), 1);
  restoreFromBin(database, entry);
  EXPECT_EQ(loadLines(database).size(), 1U);
  EXPECT_TRUE(binEntries(database).empty());
}

TEST_F(RecoveryTest, EmptyingSparesWhatWasDeletedAfterTheBinWasShown) {
  const BinId shown = deleteSavedGame(database, saveGame(database, titled("a")));
  const BinId later = deleteSavedGame(database, saveGame(database, titled("b")));
  emptyBin(database, shown);
  ASSERT_EQ(binEntries(database).size(), 1U);
  EXPECT_EQ(binEntries(database)[0].id, later);
}

TEST_F(RecoveryTest, ALineThatALongerOneReplacedCanComeBack) {
  add("f5d6c3", Color::Black);
  add("f5d6c3d3c4", Color::Black);
  removeLine(database, 2);
  ASSERT_EQ(binEntries(database).size(), 2U);
  EXPECT_TRUE(binEntries(database)[1].replaced);
  restoreFromBin(database, binEntries(database)[1].id);
  EXPECT_EQ(loadLines(database).at(0).game.lastBoard(), pitfalls::boardAfter("f5d6c3"));
}

TEST_F(RecoveryTest, AChoiceWithdrawsOnlyTheNameThatItAdded) {
  using Names = std::vector<std::string>;
  addOwnName(database, "Ann");
  const std::int64_t first = saveGame(database, titled("", "ann", "Bob"));
  chooseSide(database, first, Color::Black);
  chooseSide(database, first, Color::White);
  EXPECT_EQ(ownNames(database), (Names{"Ann", "Bob"}));
  chooseSide(database, first, std::nullopt);
  EXPECT_EQ(ownNames(database), Names{"Ann"});

  chooseSide(database, first, Color::White);
  chooseSide(database, saveGame(database, titled("", "BOB", "Cy")), Color::Black);
  chooseSide(database, first, Color::Black);
  EXPECT_EQ(ownNames(database), (Names{"Ann", "BOB"}));
  EXPECT_TRUE(removeOwnName(database, "Ann"));
  EXPECT_EQ(ownNames(database), Names{"BOB"});
}

TEST_F(RecoveryTest, AChoiceAndAnAnswerReadNoOtherGame) {
  const std::int64_t id = saveGame(database, titled("a", "Ann", "Bob"));
  chooseSide(database, id, Color::White);
  const Card card = due(Deck::Mistakes).at(0);
  database.run("UPDATE saved_games SET record = 'f5f5' WHERE id = ?",
               saveGame(database, titled("b")));
  EXPECT_EQ(recordResult(database, Deck::Mistakes, card, true, kNoon).tries, 1);
  chooseSide(database, id, Color::Black);
  EXPECT_EQ(ownNames(database), std::vector<std::string>{"Ann"});
}

// Every title is new, so it names one version of one game.
struct ModelGame {
  std::optional<Color> side{};
  bool binned = false;
};

class BinModelTest : public RecoveryTest {
 protected:
  template <typename Item>
  Item anyOf(const std::vector<Item>& items) {
    return items.at(random() % items.size());
  }

  // From a copy that was opened at any earlier time, as by a tab that was left open.
  void saveOver(const SavedGame& opened, const std::string& title) {
    SavedGame next = opened;
    next.title = title;
    const bool unchanged = isKept(database, BinKind::SavedGame, opened.id) &&
                           loadSavedGame(database, opened.id).title == opened.title;
    ASSERT_EQ(replaceSavedGame(database, next), unchanged);
    if (!unchanged) return;
    model[title] = model.at(opened.title);
    model.at(opened.title).binned = true;
  }

  void takeOut(const BinEntry& entry, bool forGood) {
    const std::string title = loadBinnedGame(database, entry.item).title;
    if (forGood) {
      eraseFromBin(database, entry.id);
      model.erase(title);
    } else {
      restoreFromBin(database, entry.id);
      model.at(title).binned = false;
    }
  }

  void actOn(const SavedGame& saved, std::uint64_t action, const std::string& title) {
    opened_.push_back(saved);
    if (action == 0) {
      const Color side = random() % 2 == 0 ? Color::Black : Color::White;
      chooseSide(database, saved.id, side);
      model.at(saved.title).side = side;
    } else if (action == 1) {
      deleteSavedGame(database, saved.id);
      model.at(saved.title).binned = true;
    } else {
      saveOver(action == 2 ? saved : anyOf(opened_), title);
    }
  }

  void expectAsInModel() {
    std::map<std::string, std::optional<Color>> kept;
    std::set<std::string> binned;
    for (const ReviewedGame& each : reviewedGames(database)) kept[each.title] = each.side;
    for (const BinEntry& entry : binEntries(database)) {
      binned.insert(loadBinnedGame(database, entry.item).title);
    }
    ASSERT_EQ(kept.size() + binned.size(), model.size());
    std::set<std::optional<Color>> sides;
    for (const auto& [title, expected] : model) {
      ASSERT_EQ(binned.contains(title), expected.binned) << title;
      if (expected.binned) continue;
      ASSERT_EQ(kept.at(title), expected.side) << title;
      sides.insert(expected.side);
    }
    ASSERT_EQ(positions(Deck::Mistakes), 2 * sides.count(Color::White) + sides.count(Color::Black));
  }

  Random random{15};
  std::map<std::string, ModelGame> model;

 private:
  std::vector<SavedGame> opened_;
};

TEST_F(BinModelTest, RandomSavesDeletionsAndRestoresLoseNothing) {
  for (int step = 0; step < 150; ++step) {
    SCOPED_TRACE(step);
    const std::string title = std::to_string(step);
    const std::vector<std::int64_t> ids = savedGameIds(database);
    const std::vector<BinEntry> entries = binEntries(database);
    const std::uint64_t action = random() % 8;
    if (action < 4 && !ids.empty()) {
      actOn(loadSavedGame(database, anyOf(ids)), action, title);
    } else if (action < 7 && !entries.empty()) {
      takeOut(anyOf(entries), action > 4);
    } else if (ids.size() < 4) {
      saveGame(database, titled(title));
      model[title] = {};
    }
    ASSERT_NO_FATAL_FAILURE(expectAsInModel());
  }
}

}  // namespace
}  // namespace kaeshi::impl
