#include <array>
#include <nlohmann/json.hpp>

#include "app/encoding.hpp"
#include "app/routes.hpp"
#include "book/choice.hpp"
#include "core/facts.hpp"
#include "study/result_json.hpp"

namespace kaeshi::impl {
namespace {

Json answerSearch(const Call& call, const Limits& limits) {
  const Position position = call.board().position;
  const auto withBook = [&](const Result& result) {
    Json json = toJson(result, kPageStyle);
    const auto known = bookUntilProved(call.services.book().get(), position, result);
    if (known && !known->moves.empty()) json["book"] = toJson(known, kPageStyle)["moves"];
    return json;
  };
  const auto report = [&](const Result& result) { call.progress(withBook(result)); };
  return withBook(call.services.borrowEngine()->search(position, limits, call.stop, report));
}

Json answerAnalyze(const Call& call) {
  return answerSearch(call, {.seconds = call.seconds("seconds"), .lines = kEveryMove});
}

Json answerSolve(const Call& call) { return answerSearch(call, {.goal = Goal::Exact}); }

Json answerFeatures(const Call& call) {
  const Position position = call.board().position;
  Json regions = Json::array();
  for (const Bitboard region : emptyRegions(position)) regions.push_back(squaresJson(region));
  return {{"stable", squaresJson(stableDiscs(position) | stableDiscs(position.passed()))},
          {"regions", regions}};
}

}  // namespace

std::span<const Route> positionRoutes() {
  static constexpr std::array kRoutes{Route{"analyze", LaneName::Position, answerAnalyze},
                                      Route{"solve", LaneName::Position, answerSolve},
                                      Route{"features", LaneName::Quick, answerFeatures}};
  return kRoutes;
}

}  // namespace kaeshi::impl
