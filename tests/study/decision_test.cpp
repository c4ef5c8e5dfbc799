#include "study/decision.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "study/wording.hpp"
#include "study_support.hpp"

namespace kaeshi::impl {
namespace {

constexpr GameResult kBlackWon{.winner = Color::Black, .margin = {}};
constexpr GameResult kDrawn{.winner = {}, .margin = 0};

// Black moves first and the sides alternate. Estimates have an error of 1.5 discs, and the scores
// from `firstExact` on are proved.
Review reviewOfGraph(const std::vector<double>& forBlack, std::optional<GameResult> result,
                     std::size_t firstExact = 99) {
  Review review{.moves = {}, .graph = {}, .result = result};
  for (std::size_t ply = 0; ply < forBlack.size(); ++ply) {
    review.graph.push_back({forBlack[ply], ply >= firstExact, 1.5});
    if (ply == 0) continue;
    const double sign = ply % 2 == 1 ? 1 : -1;
    const Board before{Position::start(), sign > 0 ? Color::Black : Color::White};
    review.moves.push_back(
        {before, 0, sign * forBlack[ply], sign * forBlack[ply - 1], {1}, ply > firstExact});
  }
  return review;
}

TEST(Decision, IsTheLosersLastRealErrorAndNotTheLargestLoss) {
  const Review review = reviewOfGraph({10, -20, -2, -2, 2, 2, 50}, kBlackWon, 0);
  EXPECT_EQ(
      decisionText(review),
      "Move 4 decided the game: White's a1 (-2) turned a win into a loss. Better was b1 (+2).");
}

TEST(Decision, AnErrorFromALevelPositionDecidesWhicheverSignThatHad) {
  for (const double level : {-0.9, 0.0, 0.9}) {
    const Decision decision = decisionOf(reviewOfGraph({level, level, 7, 7, 9}, kBlackWon));
    EXPECT_EQ(decision.kind, DecisionKind::Move);
    EXPECT_EQ(decision.ply, 2);
    EXPECT_EQ(decision.before, Standing::Level);
  }
}

TEST(Decision, ABlunderOutweighsTheSlipBeforeIt) {
  const Decision decision = decisionOf(reviewOfGraph({1, 1, 2, 2, 14, 14, 40}, kBlackWon));
  EXPECT_EQ(decision.ply, 4);
  EXPECT_EQ(decision.before, Standing::Behind);
}

TEST(Decision, SmallLossesLetAGameSlipAway) {
  const Review review = reviewOfGraph({-0.2, -0.2, 0.2, 0.2, 2, 2, 3.2, 3.2, 30}, kBlackWon);
  EXPECT_EQ(decisionText(review),
            "The game slipped away from White gradually, from move 2 to move 6. The costliest "
            "on the way was move 4, a1, which lost 1.8 discs. Better was b1 (-0.2).");
}

TEST(Decision, AnOpeningThatIsALittleWorseDoesNotDecide) {
  Review review = reviewOfGraph({0, 0, 2.6, 2.6, 2.6, 2.6, 5, 5, 30}, kBlackWon);
  for (GraphPoint& point : review.graph) point.error = 1;
  EXPECT_EQ(decisionOf(review).kind, DecisionKind::Move);
  EXPECT_EQ(decisionOf(review).ply, 6);
  EXPECT_EQ(decisionOf(reviewOfGraph({0, 0, 2.6, 2.6, 3.5, 3.5, 30}, kBlackWon)).kind,
            DecisionKind::Gradual);
}

TEST(Decision, AGraveErrorDecidesThoughASlipCompletesIt) {
  const Decision decision = decisionOf(reviewOfGraph({-9, -9, 2.6, 2.6, 3.5}, kBlackWon));
  EXPECT_EQ(decision.kind, DecisionKind::Move);
  EXPECT_EQ(decision.ply, 2);
}

TEST(Decision, AnErrorDecidesThoughOnlyALaterProofShowsIt) {
  const Decision decision = decisionOf(reviewOfGraph({-9, -9, 1, 1, 1}, kBlackWon, 4));
  EXPECT_EQ(decision.kind, DecisionKind::Move);
  EXPECT_EQ(decision.ply, 2);
}

TEST(Decision, IsNoMoveOfAPositionThatWasLostAlready) {
  // Black gives back so much that the estimate is level, but the proof shows that it was not.
  const Decision decision = decisionOf(reviewOfGraph({0, 0, 9, 9, 14, 1, 1}, kBlackWon, 6));
  EXPECT_EQ(decision.ply, 2);
  EXPECT_EQ(decision.before, Standing::Level);
}

TEST(Decision, IsNotClaimedOfAGameWithoutMoves) {
  EXPECT_EQ(decisionText(reviewOfGraph({64}, {}, 0)), "There are no moves to review.");
}

TEST(Decision, AnUnfinishedGameHasNoneWhileItIsLevel) {
  EXPECT_EQ(reviewOfGraph({0.2, -0.2}, {}).decisivePly(), std::nullopt);
  EXPECT_EQ(reviewOfGraph({0, -9, 1}, {}).decisivePly(), std::nullopt);
  EXPECT_EQ(reviewOfGraph({0, -2.5}, {}).decisivePly(), std::nullopt);
  EXPECT_TRUE(decisionText(reviewOfGraph({0, -9}, {})).starts_with("Move 1 is the turning point"));
}

TEST(Decision, DoesNotBlameTheWinnerOfAGameThatEndedOffTheBoard) {
  const GameResult onTime{Color::Black, {}, Ending::Timeout};
  EXPECT_EQ(decisionText(reviewOfGraph({0, -9}, onTime)),
            "No move decided the game: White lost on time in a winning position.");
  EXPECT_EQ(decisionText(reviewOfGraph({0, -9}, kDrawn)),
            "The game was drawn, though White was ahead.");
}

TEST(Decision, ADrawIsDecidedByTheLastWinThrownAway) {
  EXPECT_EQ(reviewOfGraph({4, -2, 0, 0}, kDrawn, 0).decisivePly(), 2);
  EXPECT_EQ(reviewOfGraph({1, -1, 0, 0}, kDrawn, 2).decisivePly(), std::nullopt);
  // Black's blunder lost the game, but White let it go again.
  EXPECT_EQ(reviewOfGraph({4, -2, -1, -1, 0}, kDrawn, 4).decisivePly(), std::nullopt);
}

TEST(Decision, DealtMovesAndTheStartAreNobodysFault) {
  EXPECT_EQ(decisionOf(reviewOfGraph({8, 6, 20}, kBlackWon)).kind, DecisionKind::FromStart);
  Review review = reviewOfGraph({0, 0, 8, 8, 20}, kBlackWon);
  review.dealt.count = 2;
  EXPECT_EQ(decisionOf(review).kind, DecisionKind::FromStart);
}

TEST(Decision, CountsKomi) {
  Review review = reviewOfGraph({6, 2, 2}, GameResult::fromBlackLead(-0.5), 0);
  review.komi = 2.5;
  EXPECT_EQ(review.decisivePly(), 1);
}

TEST(Decision, NamesOnlyTheLoserWhateverTheScores) {
  Random random(3);
  for (int round = 0; round < 2000; ++round) {
    std::vector<double> graph{0};
    for (int ply = 1; ply <= 12; ++ply) {
      const int tenths = randomBelow(random, 1 + randomBelow(random, 50));
      graph.push_back(roundToTenth(graph.back() + (ply % 2 == 1 ? -tenths : tenths) / 10.0));
    }
    const Review review = reviewOfGraph(graph, kBlackWon);
    const Decision decision = decisionOf(review);
    ASSERT_EQ(decision.ply.has_value(), graph.back() > 1.5);
    if (!decision.ply) continue;
    const int ply = *decision.ply;
    EXPECT_EQ(review.moves[ply - 1].side(), Color::White);
    EXPECT_GT(review.moves[ply - 1].loss(), 0);
    if (decision.kind != DecisionKind::Move) continue;
    EXPECT_GE(review.moves[ply - 1].loss(), 2);
    EXPECT_GT(std::ranges::min(std::span(graph).subspan(ply)), 1.5);
  }
}

}  // namespace
}  // namespace kaeshi::impl
