#include "study/lessons.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "study/review_json.hpp"
#include "study/stored_review.hpp"
#include "study_support.hpp"

namespace kaeshi::impl {
namespace {

struct MadeUpMistake {
  double best;
  double score;
  std::optional<double> findChance{};
  std::optional<Square> better{};
};

// They are all Black's.
std::vector<int> lessonsAmong(const std::vector<MadeUpMistake>& mistakes) {
  Review review;
  for (const MadeUpMistake& each : mistakes) {
    review.moves.push_back({.before = {},
                            .score = each.score,
                            .bestScore = each.best,
                            .bestLine = {each.better.value_or(std::ssize(review.moves))},
                            .findChance = each.findChance});
  }
  EXPECT_TRUE(lessonsOf(review, Color::White).empty());
  return lessonsOf(review, Color::Black);
}

TEST(Lessons, AreTheThreeCostliestWhereNothingElseIsKnown) {
  EXPECT_EQ(lessonsAmong({{0, -6}, {0, -20}, {0, -4}, {0, -8}, {0, -12}}), (std::vector{2, 5, 4}));
  EXPECT_EQ(lessonsAmong({{0, -4}}), std::vector<int>{});
}

TEST(Lessons, LeaveOutWhatThePlayerCouldNotFindAndPutTheEasierFirst) {
  EXPECT_EQ(lessonsAmong({{0, -30, 0.03}, {0, -10, 0.15}, {0, -8, 0.7}}), (std::vector{3, 2}));
}

TEST(Lessons, AnOpenGameCountsForMoreThanADecidedOne) {
  EXPECT_EQ(lessonsAmong({{-40, -56}, {4, -4}}), (std::vector{2, 1}));
}

TEST(Lessons, OneMoveMissedTwiceIsOneLesson) {
  EXPECT_EQ(lessonsAmong({{0, -8, {}, 7}, {0, -12, {}, 7}, {0, -6}}), (std::vector{2, 3}));
}

TEST(Lessons, AFreeCornerIsLikelyToBeFound) {
  const Board board = gameOf("e6f6g6g7g8h6c3f8g5").lastBoard();
  const Square corner = squareNamed("h8");
  const Square odd = squareNamed("d6");
  Review review;
  review.moves = {{.before = board, .move = odd, .score = -8, .bestLine = {corner}},
                  {.before = board, .move = corner, .bestLine = {corner}},
                  {.before = board, .move = corner, .score = -8, .bestLine = {odd}}};
  estimateFindChances(review, kSmallEngine);
  EXPECT_GT(review.moves[0].findChance, 0.3);
  EXPECT_EQ(review.moves[1].findChance, std::nullopt);
  EXPECT_LT(review.moves[2].findChance, review.moves[0].findChance);
}

TEST(Lessons, SurviveStorageWithTheirReasons) {
  Random random(5);
  for (const int plies : {25, 128}) {
    const Game game = randomGame(random, {}, plies);
    Review review = shallowReview(game);
    estimateFindChances(review, kSmallEngine);
    const nlohmann::ordered_json json = toJson(review);
    EXPECT_FALSE(json.at("lessons").at("black").empty());
    EXPECT_EQ(toJson(readReview(game, storedReview(review))), json);
    EXPECT_EQ(toJson(readReview(game, json.dump())), json);
  }
}

TEST(Lessons, AReviewThatWasStoredWithoutRefutationsGetsThemBack) {
  const Game game = gameOf(pitfalls::kFullGame);
  const Review review = shallowReview(game);
  const std::string stored = storedReview(review);
  EXPECT_EQ(stored.find("refutation"), std::string::npos);
  const Review read = readReview(game, stored);
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    EXPECT_EQ(read.moves[index].refutation, review.moves[index].refutation) << index;
  }
}

}  // namespace
}  // namespace kaeshi::impl
