#include <array>
#include <random>

#include "archive_support.hpp"
#include "core/random.hpp"
#include "game/transform.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {
namespace {

// Black, White, the event and the date.
using Heading = std::array<std::string, 4>;

std::string eventWithoutYear(const Heading& heading) {
  const std::string year = " " + heading[3].substr(0, 4);
  const std::string& event = heading[2];
  return year != " " && event.ends_with(year) ? event.substr(0, event.size() - 5) : event;
}

std::optional<Heading> plainlyMerged(const Heading& stored, const Heading& offered) {
  Heading merged = stored;
  for (int part = 0; part < 4; ++part) {
    const std::string& own = stored[part];
    const std::string& theirs = offered[part];
    if (own.empty() || (part == 3 && theirs.starts_with(own))) {
      merged[part] = theirs;
    } else if (!theirs.empty() && theirs != own && !(part == 3 && own.starts_with(theirs)) &&
               !(part == 2 && eventWithoutYear(stored) == eventWithoutYear(offered))) {
      return std::nullopt;
    }
  }
  return merged;
}

void plainlyImport(std::vector<Heading>& archive, const Heading& offered) {
  Heading* last = nullptr;
  for (Heading& stored : archive) {
    const std::optional<Heading> merged = plainlyMerged(stored, offered);
    if (merged == stored) return;
    if (merged) last = &stored;
  }
  if (last == nullptr) return archive.push_back(offered);
  *last = plainlyMerged(*last, offered).value_or(Heading{});
}

Heading randomHeading(Random& random) {
  const auto oneOf = [&random](const std::vector<std::string>& choices) {
    return choices[random() % choices.size()];
  };
  const auto name = [&random](const char* stem) {
    return random() % 8 == 0 ? "" : stem + std::to_string(random() % 7);
  };
  const std::string event = name("Open");
  return {name("B"), name("W"), event.empty() ? "" : event + oneOf({"", " 2020", " 2021"}),
          oneOf({"", "2020", "2021", "2020-03", "2020-04", "2020-03-01", "2020-03-02"})};
}

// Two importers take turns, so each has to notice the other's changes.
void compareWithPlainImport(const std::string& path) {
  Database database = ArchiveFile(path).open(Intent::Write);
  Database second = ArchiveFile(path).open(Intent::Write);
  for (const int turns : {1, 2}) {
    const char* moves = turns == 1 ? "f5d6" : "f5f6";
    const GameId before = archivedGameCount(database);
    Random random(turns);
    std::vector<Heading> expected;
    std::array importers{Importer(database), Importer(second)};
    for (int n = 0; n < 1000; ++n) {
      const Heading heading = randomHeading(random);
      plainlyImport(expected, heading);
      Importer& importer = importers.at(n / 50 % turns);
      EXPECT_FALSE(importer.add(namedGame(moves, heading[0], heading[1], heading[3], heading[2])));
      if (n % 50 == 49) importer.flush();
    }
    ASSERT_GT(expected.size(), 200);
    ASSERT_EQ(archivedGameCount(database) - before, expected.size());
    GameLoader loader(database);
    GameId id = before;
    for (const Heading& heading : expected) {
      const GameInfo info = loader.load(++id).info;
      EXPECT_EQ((Heading{info.black.name, info.white.name, info.event, info.date}), heading);
    }
  }
}

TEST(Duplicates, AreThoseThatComparingEveryPairFinds) {
  const std::string path =
      testing::TempDir() + "kaeshi-duplicates-" + std::to_string(std::random_device()());
  compareWithPlainImport(path);
  std::filesystem::remove(path);
}

TEST_F(ArchiveTest, DatesAreComparedByTheirMeaningAndKeptAsWritten) {
  const auto added = [this](const char* moves, const char* date, const char* black = "") {
    return import({namedGame(moves, black, "", date)}).added;
  };
  const auto dateOf = [this](GameId id) { return GameLoader(database).load(id).info.date; };
  EXPECT_EQ(added("f5d6", "31/01/2024"), 1);
  for (const char* same : {"2024-01-31", "31 Jan 2024", "2024-01", "2024"}) {
    EXPECT_EQ(added("f5d6", same, "Ann"), 0) << same;
  }
  EXPECT_EQ(dateOf(1), "31/01/2024");

  EXPECT_EQ(added("f5f6", "2024"), 1);
  EXPECT_EQ(added("f5f6", "01/02/2024") + added("f5f6", "01/02/2024") + added("f5f6", "2024"), 0);
  EXPECT_EQ(dateOf(2), "01/02/2024");
  EXPECT_EQ(added("f5f6", "01/03/2024") + added("f5d6", "30/01/2024"), 2);
  EXPECT_EQ(findGames(database, {}, {.fromYear = 2024, .toYear = 2024}).size(), 4U);
}

TEST_F(ArchiveTest, ATurnedOrMirroredGameIsADuplicate) {
  const std::string ending = toString(pitfalls::boardAfter(pitfalls::kFullGame, 53));
  const std::vector<std::string> lines{"d3c5f6", "d3c5e6",         "d3",          toString(Board{}),
                                       ending,   ending + " h6f1", ending + " f1"};
  for (const std::string& line : lines) {
    const Game game = namedGame(line, "Ann");
    std::vector<Game> images(kSymmetries);
    for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      images[symmetry] = transformed(game, symmetry);
    }
    EXPECT_EQ(import(images).added, 1) << line;
    const Game kept = GameLoader(database).load(archivedGameCount(database));
    EXPECT_EQ(writeGame(kept, GameFormat::Json), writeGame(game, GameFormat::Json));
  }
}

}  // namespace
}  // namespace kaeshi::impl
