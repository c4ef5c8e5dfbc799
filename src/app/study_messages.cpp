#include <array>
#include <nlohmann/json.hpp>

#include "app/encoding.hpp"
#include "app/routes.hpp"
#include "human/difficulty.hpp"
#include "search/balanced_start.hpp"
#include "search/engine_share.hpp"
#include "study/lessons.hpp"
#include "study/result_json.hpp"
#include "study/reviewer.hpp"
#include "study/sparring_book.hpp"
#include "study/stored_review.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kRandomStartPlies = 8;
constexpr std::size_t kOutlookHashMegabytes = 2;

Json answerReview(const Call& call) {
  const Game game = call.game();
  const ReviewLimits limits{.seconds = call.seconds("seconds"), .book = call.services.book()};
  const auto report = [&call](const Review& review) { call.progress(reviewJson(review)); };
  Review review = reviewGame(*call.services.borrowEngine(), game, limits, call.stop, report);
  estimateFindChances(review, call.services.engineOptions());
  return reviewJson(review);
}

Json answerRereadReview(const Call& call) {
  return reviewJson(reviewFromJson(call.game(), call.object("review")));
}

Json answerLevels(const Call& call) {
  Json answer;
  for (int level = 1; level <= kTopLevel; ++level) {
    answer["levels"].push_back({{"level", level}, {"rating", describeLevel(level).rating}});
  }
  std::vector<LevelResult> results;
  for (const Call& result : call.list("results")) {
    results.push_back(
        {result.integer("level", 1, kTopLevel), result.integer("halves", 0, 2) / 2.0});
  }
  if (const auto level = suggestedLevel(results)) answer["suggested"] = *level;
  return answer;
}

Json answerPredict(const Call& call) {
  const Position position = call.board().position;
  const int discsLost = describeLevel(call.integer("level", 1, kTopLevel)).discsLostPerGame;
  // It counts as a search, but has its own engine, so that the analysis keeps its hash table.
  const EnginePool::Lease lease = call.services.borrowEngine();
  const EngineOptions small = soloOf(call.services.engineOptions(), kOutlookHashMegabytes);
  Engine engine(small);
  Predictor predictor(small);
  const HumanOutlook outlook = outlookOf(predictor, engine, position, discsLost);
  Json answer = {{"moves", Json::array()},
                 {"expected_loss", outlook.difficulty.expectedLoss},
                 {"find_chance", outlook.difficulty.findChance}};
  for (const auto& [move, chance] : outlook.chances) {
    answer["moves"].push_back({{"move", moveName(move)}, {"chance", chance}});
  }
  if (const auto trap =
          bestPracticalTry(predictor, engine, position, discsLost, outlookLimits(), call.stop)) {
    answer["practical_try"] = {{"move", moveName(trap->move)},
                               {"rescue_chance", trap->rescueChance}};
  }
  return answer;
}

Json answerSpar(const Call& call) {
  const Position position = call.board().position;
  SparringTime time{.moveSeconds = call.seconds("seconds").value_or(kDefaultMoveSeconds)};
  if (const auto remaining = call.seconds("clock")) time.clock = Clock{*remaining};
  // A lower level uses a small engine of its own, but counts as one of the searches allowed.
  const EnginePool::Lease engine = call.services.borrowEngine();
  SparringPartner partner(call.integer("level", 1, kTopLevel), call.services.engineOptions(),
                          call.services.newSeed(), sparringBook(sparringPlay(call.services.book())),
                          engine.get());
  // The scores are the opponent's own business.
  const auto report = [&call](const Result& result) {
    call.progress({{"depth", result.depth}, {"seconds", result.seconds}});
  };
  const Square move = partner.chooseMove(position, time, call.stop, report);
  return {{"move", move == kNoMove ? Json() : Json(moveName(move))}};
}

Json answerRandomStart(const Call& call) {
  Random random(call.services.newSeed());
  const auto moves = balancedStart(*call.services.borrowEngine(), random, kRandomStartPlies);
  return {{"moves", moveNamesJson(moves)}};
}

}  // namespace

std::span<const Route> studyRoutes() {
  static constexpr std::array kRoutes{Route{"review", LaneName::Review, answerReview},
                                      Route{"reread_review", LaneName::Quick, answerRereadReview},
                                      Route{"levels", LaneName::Quick, answerLevels},
                                      Route{"predict", LaneName::Position, answerPredict},
                                      Route{"spar", LaneName::Position, answerSpar},
                                      Route{"random_start", LaneName::Position, answerRandomStart}};
  return kRoutes;
}

}  // namespace kaeshi::impl
