#include "archive/imports.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "archive_support.hpp"
#include "base/error.hpp"
#include "core/random.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::array kOpenings{"f5", "f5d6", "f5f6", "f5d6c3", "f5f4e3", "f5f6e6f4", "f5d6c5"};

// The event tells them all apart. Some have a comment, and so are stored as a record.
Game numberedGame(int n) {
  Game game = namedGame(kOpenings.at(n % kOpenings.size()), "Player " + std::to_string(n % 5),
                        "Player " + std::to_string(n % 3), "", "Event " + std::to_string(n));
  if (n % 11 == 0) game.notes(kRoot).comment = "a note";
  return game;
}

class ImportsTest : public ArchiveTest {
 protected:
  ImportId importNumbers(const std::vector<int>& numbers) {
    Importer importer(database, {.name = "games"});
    for (const int n : numbers) EXPECT_FALSE(importer.add(numberedGame(n)));
    importer.flush();
    return importer.importId();
  }

  std::multiset<std::string> found(const std::optional<Board>& board, const GameFilter& filter) {
    std::multiset<std::string> games;
    GameLoader loader(database);
    for (const GameId id : findGames(database, board, filter)) {
      games.insert(writeGame(loader.load(id), GameFormat::Json));
    }
    return games;
  }

  // Against a search through the games themselves.
  void expectArchiveHolds(const std::set<int>& numbers) {
    ASSERT_EQ(archivedGameCount(database), std::ssize(numbers));
    for (const std::string_view opening : kOpenings) {
      std::multiset<std::string> expected;
      for (const int n : numbers) {
        if (std::string_view(kOpenings.at(n % kOpenings.size())).starts_with(opening)) {
          expected.insert(writeGame(numberedGame(n), GameFormat::Json));
        }
      }
      ASSERT_EQ(found(readGame(opening).lastBoard(), {}), expected) << opening;
    }
    std::map<std::string, std::int64_t> expected;
    for (const int n : numbers) {
      for (const int player : std::set{n % 5, n % 3})
        ++expected["Player " + std::to_string(player)];
    }
    std::map<std::string, std::int64_t> counted;
    for (const KnownName& known : namesContaining(database, NameKind::Player, "")) {
      counted[known.name] = known.games;
    }
    ASSERT_EQ(counted, expected);
  }
};

// The model: the archive is the union of the imports that are not in the bin.
TEST_F(ImportsTest, RandomImportsDeletionsAndRestoresMatchAPlainModel) {
  std::map<ImportId, std::set<int>> kept;
  std::map<ImportId, std::set<int>> binned;
  const auto united = [&kept] {
    std::set<int> all;
    for (const auto& [id, games] : kept) all.insert(games.begin(), games.end());
    return all;
  };
  Random random(15);
  const auto takeOne = [&random](auto& imports) {
    return imports.extract(std::next(imports.begin(), static_cast<int>(random() % imports.size())));
  };
  for (int step = 0; step < 120; ++step) {
    SCOPED_TRACE(step);
    const std::uint64_t action = random() % 8;
    if (action < 4 && !kept.empty()) {
      const std::int64_t before = std::ssize(united());
      auto import = takeOne(kept);
      const DeletedImport deleted = deleteImport(database, import.key());
      EXPECT_EQ(deleted.removed, before - std::ssize(united()));
      EXPECT_EQ(deleted.removed + deleted.stayed, std::ssize(import.mapped()));
      EXPECT_THROW(deleteImport(database, import.key()), Error);
      binned.insert(std::move(import));
    } else if (action < 6 && !binned.empty()) {
      auto import = takeOne(binned);
      restoreImport(database, import.key());
      kept[std::ranges::max(importIds(database))] = import.mapped();
    } else {
      std::vector<int> numbers(1 + random() % 12);
      for (int& n : numbers) n = static_cast<int>(random() % 30);
      kept[importNumbers(numbers)] = {numbers.begin(), numbers.end()};
    }
    ASSERT_NO_FATAL_FAILURE(expectArchiveHolds(united()));
    ASSERT_EQ(importIds(database).size(), kept.size());
    ASSERT_EQ(binEntries(database).size(), binned.size());
    for (const auto* imports : {&kept, &binned}) {
      for (const auto& [id, games] : *imports) ASSERT_EQ(gamesOfImport(database, id), games.size());
    }
  }
}

TEST_F(ImportsTest, GamesMoveUpAcrossTheBlocksOfTheIndex) {
  const auto numbers = [](int first, int count) {
    std::vector<int> run(count);
    std::iota(run.begin(), run.end(), first);
    return run;
  };
  const ImportId small = importNumbers(numbers(0, 9));
  const ImportId large = importNumbers(numbers(100, 4090));
  const ImportId late = importNumbers(numbers(10, 5));
  importNumbers(numbers(20, 14));
  const Board rare = readGame("f5f4e3").lastBoard();
  const auto eventsReaching = [&] {
    std::set<std::string> events;
    GameLoader loader(database);
    for (const GameId id : findGames(database, rare, {})) events.insert(loader.load(id).info.event);
    return events;
  };
  std::set<std::string> expected = eventsReaching();
  for (const auto& [id, event] : {std::pair(late, "Event 11"), {small, "Event 4"}}) {
    deleteImport(database, id);
    EXPECT_EQ(expected.erase(event), 1U);
    EXPECT_EQ(eventsReaching(), expected);
  }
  deleteImport(database, large);
  const std::vector<int> left = numbers(20, 14);
  expectArchiveHolds({left.begin(), left.end()});
}

TEST_F(ImportsTest, ACorrectedFileReplacesTheImportThatWasTakenBack) {
  Game game = namedGame("f5d6", "Ann", "Bob");
  game.info.result = GameResult::fromBlackLead(8);
  import({game});
  deleteImport(database, importIds(database).at(0));
  game.info.result = GameResult::fromBlackLead(-8);
  EXPECT_EQ(import({game}).added, 1);
  EXPECT_EQ(GameLoader(database).load(1).info, game.info);
  restoreImport(database, binEntries(database).at(0).item);
  EXPECT_EQ(archivedGameCount(database), 2);
}

TEST_F(ImportsTest, RestoringKeepsNotesThatTheArchivesCopyLacks) {
  Game annotated = namedGame("f5d6");
  annotated.notes(kRoot).comment = "a note";
  import({annotated});
  deleteImport(database, 1);
  import({namedGame("f5d6")});
  restoreImport(database, 1);
  EXPECT_EQ(found({}, {}).count(writeGame(annotated, GameFormat::Json)), 1U);
}

TEST_F(ImportsTest, RestoringDoesNotDoubleAGameThatHasGainedNames) {
  Game annotated = namedGame("f5d6");
  annotated.notes(kRoot).comment = "a note";
  import({annotated});
  import({namedGame("f5d6", "Ann", "Bob")});
  deleteImport(database, 1);
  restoreImport(database, 1);
  EXPECT_EQ(archivedGameCount(database), 1);
}

// An upgraded archive may have such twins.
TEST_F(ImportsTest, GamesThatWereApartComeBackApart) {
  import({namedGame("f5d6", "A"), namedGame("e6f4", "B"), namedGame("f5d6", "C")});
  database.run("UPDATE games SET black = 0");
  const std::multiset<std::string> before = found({}, {});
  deleteImport(database, 1);
  restoreImport(database, 1);
  EXPECT_EQ(found({}, {}), before);
}

TEST_F(ImportsTest, FilesJoinAnImportUnlessItWasDeletedMeanwhile) {
  const auto addTo = [this](ImportId id, int n) {
    Importer importer(database, {.id = id});
    EXPECT_FALSE(importer.add(numberedGame(n)));
    importer.flush();
    return importer.importId();
  };
  const ImportId first = importNumbers({1, 2});
  EXPECT_EQ(addTo(first, 2), first);
  EXPECT_EQ(addTo(first, 3), first);
  EXPECT_EQ(deleteImport(database, first).removed, 3);
  EXPECT_NE(addTo(first, 4), first);
  expectArchiveHolds({4});
}

TEST_F(ImportsTest, AFullDatabaseLeavesTheImportWhereItWas) {
  Game large = numberedGame(1);
  large.notes(kRoot).comment.assign(100'000, 'x');
  import({large});
  database.runScript("PRAGMA max_page_count = 1");
  EXPECT_THROW(deleteImport(database, importIds(database).at(0)), Error);
  EXPECT_EQ(movesAfter("f5"), "d6:1");
  EXPECT_TRUE(binEntries(database).empty());
}

}  // namespace
}  // namespace kaeshi::impl
