#include "eval/pattern_update.hpp"

#include "eval/classic_patterns.hpp"
#include "support/cpu_paths.hpp"
#include "support/positions.hpp"

// This is the portable form. tests/api runs the same code on every path, with colours for digits.
namespace kaeshi::impl::portable {
namespace {

// The largest size, the smallest, and a count that does not fill a vector.
constexpr PatternSet<3> kOddPatterns{"a1..h1 b2 g2", "d4", "h8..e5 a8..d5 c1 h3"};

template <const auto& Set>
PatternLanes<Set.size()> statesSquareBySquare(Position position) {
  PatternLanes<Set.size()> states{};
  for (std::size_t id = 0; id < Set.size(); ++id) {
    int state = 0;
    for (int digit = Set[id].size - 1; digit >= 0; --digit) {
      const Square square = Set[id].squares[digit];
      state = state * 3 + contains(position.player, square) - contains(position.opponent, square);
    }
    states.lanes[id] = static_cast<std::uint16_t>(state);
  }
  return states;
}

template <const auto& Set>
void expectStatesToFollowRandomGames() {
  Random random(1);
  for (int game = 0; game < 100; ++game) {
    Position position = anyPosition(random, 60 - game % 50);
    auto states = moverPatterns<Set>(position);
    while (true) {
      ASSERT_EQ(states.lanes, statesSquareBySquare<Set>(position).lanes)
          << toString(Board{position});
      if (isGameOver(position)) break;
      const Square move = mustPass(position) ? kPass : randomSquare(random, legalMoves(position));
      states = move == kPass ? moverPatternsAfterPass<Set>(states)
                             : moverPatternsAfter<Set>(states, move, flips(position, move));
      position = play(position, move);
    }
  }
}

TEST(PatternUpdate, FollowsGamesForTheClassicSet) {
  expectStatesToFollowRandomGames<kClassicPatterns>();
}

TEST(PatternUpdate, FollowsGamesForAnyOtherSet) { expectStatesToFollowRandomGames<kOddPatterns>(); }

TEST(PatternLists, AreReadAsSquaresAndRuns) {
  std::string names;
  for (const Square square : kOddPatterns[2].squares) names += moveName(square);
  EXPECT_EQ(names, "h8g7f6e5a8b7c6d5c1h3");
  EXPECT_EQ(kOddPatterns[2].stateCount(), 59049);
  EXPECT_EQ(kOddPatterns[1].mask(), bit(27));
}

}  // namespace
}  // namespace kaeshi::impl::portable
