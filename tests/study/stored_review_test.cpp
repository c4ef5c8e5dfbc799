#include "study/stored_review.hpp"

#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "book/book.hpp"
#include "study/review_json.hpp"
#include "study_support.hpp"

namespace kaeshi::impl {
namespace {

void expectScoresAgree(const ReviewedMove& move) {
  const Position position = move.before.position;
  std::map<Square, double> scores;
  for (const MoveScore& each : move.scores) {
    EXPECT_TRUE(scores.emplace(each.move, each.score).second);
  }
  EXPECT_EQ(move.scores.at(0).score, move.bestScore);
  EXPECT_EQ(scores.at(move.move), move.score);
  EXPECT_EQ(scores.at(move.bestMove()), move.bestScore);
  for (const MoveScore& each : move.scores) {
    for (const Square image : SquaresOf(mirrorImages(position, each.move))) {
      EXPECT_EQ(scores.at(image), each.score);
    }
  }
}

TEST(StoredReview, KeepsEveryScoreInBothForms) {
  Random random(11);
  Engine engine(kSmallEngine);
  for (int round = 0; round < 8; ++round) {
    // The position after these three moves is its own mirror image, as the start is.
    const Game game = randomGame(random, round < 2 ? Board{} : gameOf("f5f6e6").lastBoard());
    ReviewLimits limits = kShallowReview;
    if (round % 2 == 0) limits.book = builtInBook();
    const Review review = reviewGame(engine, game, limits);
    for (const ReviewedMove& move : review.moves) expectScoresAgree(move);
    EXPECT_NE(review.engineVersion, "");
    EXPECT_EQ(toJson(readReview(game, storedReview(review))), toJson(review));
    EXPECT_EQ(storedReview(readReview(game, toJson(review).dump())), storedReview(review));
  }
}

TEST(StoredReview, OneWithoutScoresKeepsTheTwoThatItHad) {
  const std::string text = R"({"moves":[{"ply":1,"side":"white","move":"f4","score":-5.5,
      "best_move":"d6","best_score":1,"loss":6.5,"exact":false,"book":true,"best_line":["d6","c3"],
      "verdict":"mistake"}],"decisive_ply":1,"seconds":2.0,
      "graph":[{"score":-1,"exact":false},{"score":5.5,"exact":false}]})";
  const Review review = readReview(gameOf("f4", gameOf("f5").lastBoard()), text);
  const std::vector<MoveScore> expected{{squareNamed("d6"), 1}, {squareNamed("f4"), -5.5}};
  EXPECT_EQ(review.moves.at(0).scores, expected);
  EXPECT_EQ(review.engineVersion, "");
}

TEST(StoredReview, RefusesAnotherGameALaterFormatAndDamage) {
  const Game game = gameOf("f5d6");
  const nlohmann::json stored = nlohmann::json::parse(storedReview(shallowReview(game)));
  EXPECT_THROW(reviewFromJson(gameOf("f5f6"), stored), Error);
  const std::map<std::string, nlohmann::json> damage{{"/format", 2},
                                                     {"/engine", 1},
                                                     {"/graph/0/error", -1},
                                                     {"/moves/1/refutation", {"a1"}},
                                                     {"/moves/1/find_chance", 1.5},
                                                     {"/moves/0/scores/0/move", "a1"},
                                                     {"/moves/0/scores/0/score", 65},
                                                     {"/moves/1/scores", "none"}};
  for (const auto& [place, value] : damage) {
    nlohmann::json damaged = stored;
    damaged[nlohmann::json::json_pointer(place)] = value;
    EXPECT_THROW(reviewFromJson(game, damaged), Error) << place;
  }
}

}  // namespace
}  // namespace kaeshi::impl
