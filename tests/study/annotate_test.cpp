#include "study/annotate.hpp"

#include <gtest/gtest.h>

#include "study/explanation.hpp"
#include "study/wording.hpp"
#include "study_support.hpp"

namespace kaeshi::impl {
namespace {

TEST(Annotate, AddsScoresRemarksAndBetterLinesAndKeepsTheUsersOwn) {
  Game game = gameOf(pitfalls::kFullGame);
  const NodeId decisive = game.mainLine()[53];
  const NodeId before = game.node(decisive).parent;
  game.notes(decisive).comment = "Short of time.";
  const NodeId usersLine = game.play(before, squareNamed("a5"));

  const Review review = shallowReview(game);
  const Game once = annotated(game, review);
  EXPECT_EQ(once.movesTo(once.last()), game.movesTo(game.last()));
  EXPECT_EQ(once.node(decisive).notes.eval, -10);
  EXPECT_EQ(once.node(decisive).notes.comment,
            "Short of time.\n"
            "Kaeshi: h6?? loses 14 discs and decides the game. Better was f1 (+4, exact). " +
                whyTexts(review.moves[53]).at(0) + " " + whyTexts(review.moves[53]).at(1));
  const std::vector<NodeId> choices = once.children(before);
  ASSERT_EQ(choices.size(), 3U);
  EXPECT_EQ(choices[1], usersLine);
  EXPECT_EQ(once.node(choices[2]).move, squareNamed("f1"));

  const Game twice = annotated(once, review);
  ASSERT_EQ(twice.size(), once.size());
  for (NodeId id = 0; id < once.size(); ++id) EXPECT_EQ(twice.node(id).notes, once.node(id).notes);
}

TEST(Wording, EstimatesLookDifferentFromProvedScores) {
  EXPECT_EQ(scoreText(4, true), "+4");
  EXPECT_EQ(scoreText(4, false), "+4.0");
  EXPECT_EQ(scoreText(-0.0, true), "0");
  EXPECT_EQ(scoreText(-0.01, false), "0.0");
  EXPECT_EQ(scoreText(0.01, false), "0.0");
}

TEST(Wording, NamesTheOutcome) {
  EXPECT_EQ(outcomeText(gameOf(pitfalls::kFullGame)), "Black wins 36-28");
  EXPECT_EQ(outcomeText(gameOf(pitfalls::kWipeOut)), "Black wins 64-0");
  Game game = gameOf("f5d6");
  EXPECT_EQ(outcomeText(game), "Unfinished");
  game.info.result = GameResult::fromBlackLead(-64, Ending::Timeout);
  EXPECT_EQ(outcomeText(game), "White wins on time");
}

}  // namespace
}  // namespace kaeshi::impl
