// The plain solver is too slow from 18 empties, which is where selective solves and look-ahead
// ordering begin. There the answers come from another engine.

#include <fstream>

#include "runtime/native_engine.hpp"
#include "support/solving.hpp"

namespace kaeshi::impl {
namespace {

struct ScoredPosition {
  Position position;
  int score;
};

// Fewest empties first.
std::vector<ScoredPosition> scoredPositions() {
  std::vector<ScoredPosition> all;
  std::ifstream file("tests/search/outside_answers.txt");
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('%')) continue;
    Position position;
    for (Square square = 0; square < kSquares; ++square) {
      if (line.at(square) == '-') continue;
      (line[square] == line.at(kSquares + 1) ? position.player : position.opponent) |= bit(square);
    }
    all.push_back({position, std::stoi(line.substr(kSquares + 3))});
  }
  return all;
}

TEST(OutsideAnswers, AgreeFrom18To24Empties) {
  const std::vector<ScoredPosition> all = scoredPositions();
  ASSERT_EQ(all.size(), 48U);
  for (int i = 0; i < std::min<int>(scaledRounds(48), all.size()); ++i) {
    const auto [position, score] = all[i];
    SCOPED_TRACE(toString(Board{position}));
    const std::size_t megabytes = i % 5 == 0 ? 1 : 16;
    Engine engine(nativeOptions({.threads = 1 + i % 3, .hashMegabytes = megabytes}));
    const Goal goal = i % 4 == 0 ? Goal::Analyze : Goal::Exact;
    const Result result = engine.search(position, {.goal = goal}, {}, [&](const Result& soFar) {
      EXPECT_LE(soFar.bounds.lower, all[i].score);
      EXPECT_GE(soFar.bounds.upper, all[i].score);
    });
    EXPECT_TRUE(result.exact());
    EXPECT_EQ(result.best().score, score);
    EXPECT_TRUE(playsOut(position, result.best(), true));
  }
}

}  // namespace
}  // namespace kaeshi::impl
