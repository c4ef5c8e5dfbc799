// Work is counted, not timed: in steps of SQLite's virtual machine, and in games compared.

#include <sqlite3.h>

#include "archive/saved_games.hpp"
#include "archive/upgrade.hpp"
#include "archive_support.hpp"

namespace kaeshi::impl {
namespace {

std::int64_t sqliteSteps = 0;

int countStepsOf(sqlite3* connection, char** /*error*/, const sqlite3_api_routines* /*api*/) {
  const auto count = [](void* /*unused*/) {
    ++sqliteSteps;
    return 0;
  };
  sqlite3_progress_handler(connection, 1, count, nullptr);
  return SQLITE_OK;
}

template <typename Work>
std::int64_t stepsFor(int games, Work work) {
  sqlite3_auto_extension(reinterpret_cast<void (*)()>(countStepsOf));
  Database database("");
  sqlite3_reset_auto_extension();
  upgradeArchive(database);
  sqliteSteps = 0;
  work(database, games);
  return sqliteSteps;
}

template <typename Work>
void expectLinear(Work work) {
  EXPECT_LT(stepsFor(800, work), 5 * stepsFor(200, work));
}

TEST(Growth, ImportingOneGameUnderManyEventsIsLinear) {
  expectLinear([](Database& database, int games) {
    Importer importer(database);
    for (const char* black : {"", "Ann", "Ann"}) {
      for (int n = 0; n < games; ++n) {
        EXPECT_FALSE(importer.add(namedGame("f5d6", black, "", "", "Event " + std::to_string(n))));
      }
    }
    importer.flush();
    EXPECT_EQ(importer.counts().added, games);
  });
}

TEST(Growth, SavingIsLinear) {
  for (const bool sameGame : {false, true}) {
    expectLinear([sameGame](Database& database, int games) {
      for (int n = 0; n < 2 * games; ++n) {
        const std::string number = std::to_string(n % games);
        const SavedGame saved{
            0, sameGame ? number : "", 0, namedGame("f5d6", sameGame ? "" : number), {}};
        EXPECT_EQ(saveGame(database, saved), n % games + 1);
      }
    });
  }
}

// Whichever part tells the games apart, and whatever the newcomer leaves unknown.
TEST(Growth, FewGamesOfTheSameMovesAreCompared) {
  const auto occasionOf = [](int known, int n) {
    const auto name = [&](int part) { return (known & part) != 0 ? n : kUnknownName; };
    const std::string event = name(4) != kUnknownName ? "Event " + std::to_string(n) : "";
    const std::string date = (known & 8) != 0 ? std::to_string(1000 + n) : "";
    return Occasion{name(1), name(2), name(4), seriesOf(event, date), date};
  };
  for (int stored = 1; stored < 16; ++stored) {
    OccasionIndex index;
    for (int n = 1; n <= 200; ++n) index.add(7, occasionOf(stored, n));
    for (int offered = 0; offered < 16; ++offered) {
      EXPECT_LE(index.candidates(7, occasionOf(offered, 90)).size(), 2);
      EXPECT_EQ(index.findSame(7, occasionOf(offered, 90)), (stored & offered) != 0 ? 90 : 200);
    }
  }
}

}  // namespace
}  // namespace kaeshi::impl
