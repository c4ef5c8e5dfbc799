// What a result of <kaeshi/kaeshi.hpp> says of the position, when only some moves are solved.

#include <gtest/gtest.h>

#include <map>

#include "kaeshi/kaeshi.hpp"

namespace kaeshi {
namespace {

Result everyMoveWithin(const std::string& text, std::uint64_t nodes) {
  return Engine({.threads = 1, .hashMegabytes = 1})
      .search(Position::parse(text), {.nodes = nodes, .lines = 64});
}

TEST(PositionProof, OneSolvedMoveDoesNotSolveThePosition) {
  // Both are worth +8, by g2 and by f3.
  const std::map<std::string, std::uint64_t> cutShortAt{
      {"-OOOOOO--OOXXO-OXOOOOXOOXOXOXOXOXOXXOOOOXXXOOOOOXXXO------------ X", 370'000},
      {"OXXXX-O-OOXX--OOOXOX--O-XXOOXOOOXXOXXXO-XOXOXOO-X-OOOXO----OXXXX X", 40'000}};
  int partlySolved = 0;
  for (const auto& [board, nodes] : cutShortAt) {
    for (std::uint64_t tenths = 2; tenths <= 24; ++tenths) {
      const Result result = everyMoveWithin(board, nodes * tenths / 10);
      EXPECT_LE(result.lowerBound, 8);
      EXPECT_GE(result.upperBound, 8);
      EXPECT_TRUE(!result.exact() || result.best().score == 8) << board << tenths;
      EXPECT_TRUE(result.proof < Proof::Outcome || result.best().score > 0) << board << tenths;
      partlySolved += result.best().proof == Proof::Exact && !result.exact() ? 1 : 0;
    }
    const Result whole = everyMoveWithin(board, 0);
    EXPECT_TRUE(whole.exact());
    EXPECT_EQ(std::pair(whole.lowerBound, whole.upperBound), std::pair(8, 8));
  }
  EXPECT_GT(partlySolved, 0);
}

TEST(PositionProof, MirrorImagesShareAScore) {
  const Result start = everyMoveWithin(Position().toString(), 100'000);
  ASSERT_EQ(start.lines.size(), 4U);
  EXPECT_EQ(start.lines.front().score, start.lines.back().score);

  std::map<Move, double> scores;
  for (const Line& line : everyMoveWithin("f5f6e6", 50'000).lines) scores[line.move] = line.score;
  // That position is symmetric about the diagonal from a1 to h8.
  for (const auto& [move, score] : scores) EXPECT_EQ(scores.at(move % 8 * 8 + move / 8), score);
}

}  // namespace
}  // namespace kaeshi
