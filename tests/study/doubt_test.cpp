#include "study/doubt.hpp"

#include <gtest/gtest.h>

namespace kaeshi::impl {
namespace {

// The scores are estimates, but for those from the position `firstExact` on.
Review reviewWithLosses(const std::vector<double>& losses, std::size_t firstExact = 99) {
  Review review;
  for (std::size_t index = 0; index <= losses.size(); ++index) {
    const bool exact = index >= firstExact;
    review.graph.push_back({0, exact, exact ? std::nullopt : std::optional(1.0)});
    if (index == losses.size()) break;
    const Square best = losses[index] > 0 ? 1 : 0;
    review.moves.push_back({Board{}, 0, -losses[index], 0, {best}, exact});
  }
  return review;
}

std::vector<bool> doubted(const Review& review) {
  std::vector<bool> positions;
  for (const double doubt : doubtsOf(review)) positions.push_back(doubt > 0);
  return positions;
}

TEST(Doubt, FallsOnBothSearchesThatAMarkRestsOn) {
  // The mark's own score comes up through two best moves, from the search before the fifth.
  EXPECT_EQ(doubted(reviewWithLosses({1, 3, 0, 0, 1})),
            (std::vector{false, true, false, false, true, false}));
}

TEST(Doubt, SparesWhatIsProvedOrDealt) {
  EXPECT_EQ(doubted(reviewWithLosses({3, 4}, 1)), (std::vector{true, false, false}));
  Review dealt = reviewWithLosses({3});
  dealt.moves[0].given = true;
  EXPECT_EQ(doubted(dealt), (std::vector{false, false}));
}

TEST(Doubt, IsGreatestForANarrowMarkWithALargeError) {
  Review narrow = reviewWithLosses({3});
  const double doubt = doubtsOf(narrow)[0];
  EXPECT_GT(doubt, doubtsOf(reviewWithLosses({8}))[0]);
  narrow.graph[1].error = 3;
  EXPECT_GT(doubtsOf(narrow)[0], doubt);
}

}  // namespace
}  // namespace kaeshi::impl
