#include "practice/retry.hpp"

#include "base/error.hpp"
#include "practice/practice_support.hpp"
#include "study/lessons.hpp"
#include "study/reviewer.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {
namespace {

TEST(WorthRetrying, OnlySureFaultsAreAsked) {
  struct Case {
    double score;
    double bestScore;
    bool exact;
    bool asked;
  };
  for (const Case& each : {Case{3, 5, false, false}, Case{-1, 4.9, false, false},
                           Case{3, 9, false, true}, Case{2, 6, true, false}, Case{0, 2, true, true},
                           Case{-2, 0, true, true}, Case{-0.1, 0.1, false, false}}) {
    const ReviewedMove move{
        .before = {}, .score = each.score, .bestScore = each.bestScore, .exact = each.exact};
    EXPECT_EQ(worthRetrying(move), each.asked) << each.score << " for " << each.bestScore;
  }
}

// Black's a7 loses 10; a5 and b1 are both best.
class RetryTest : public PracticeTest {
 protected:
  Game game = readGame(toString(pitfalls::boardAfter(pitfalls::kFullGame, 53)) + " h6f1a6h7a7");
  ReviewedMove mistake = reviewGame(engine, game, {.seconds = std::nullopt}).moves.back();
};

TEST_F(RetryTest, AnyMoveAsGoodAsTheBestIsRight) {
  for (const auto& [name, loss] : {std::pair("b1", 0), {"a5", 0}, {"a7", 10}}) {
    const RetryAnswer answer = judgeRetry(engine, mistake, named(name));
    EXPECT_EQ(answer.tried.loss(), loss) << name;
    EXPECT_EQ(answer.right, loss == 0) << name;
  }
}

TEST_F(RetryTest, AStoppedSearchJudgesNothing) {
  const std::stop_source stopped;
  stopped.request_stop();
  mistake.scores.clear();
  const Square another = mistake.bestMove() == named("a5") ? named("b1") : named("a5");
  EXPECT_THROW(judgeRetry(engine, mistake, another, stopped.get_token()), Error);
}

TEST_F(RetryTest, TheReviewsOwnScoreDecidesUnlessItIsAGuessAgainstAProof) {
  const Square another = mistake.bestMove() == named("a5") ? named("b1") : named("a5");
  mistake.scores = {{another, mistake.bestScore - 1.5, false}};
  EXPECT_EQ(judgeRetry(engine, mistake, another).tried.loss(), 0);
  mistake.exact = false;
  const RetryAnswer answer = judgeRetry(engine, mistake, another);
  EXPECT_EQ(answer.tried.loss(), 1.5);
  EXPECT_TRUE(answer.right);
}

TEST_F(RetryTest, ARoughScoreOrACeilingIsSearchedAgain) {
  mistake.exact = false;
  const Square another = mistake.bestMove() == named("a5") ? named("b1") : named("a5");
  mistake.scores = {{another, mistake.bestScore - 8, false}};
  EXPECT_TRUE(judgeRetry(engine, mistake, another).right);
  mistake.move = another;
  mistake.scores = {{named("a7"), mistake.bestScore, false}};
  EXPECT_FALSE(judgeRetry(engine, mistake, named("a7")).right);
}

}  // namespace
}  // namespace kaeshi::impl
