#include <array>
#include <nlohmann/json.hpp>

#include "app/encoding.hpp"
#include "app/routes.hpp"
#include "book/choice.hpp"
#include "core/facts.hpp"
#include "search/bench.hpp"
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

// As `kaeshi bench`, so that one build can be compared with another.
Json answerBench(const Call& call) {
  const EnginePool::Lease engine = call.services.borrowEngine();
  engine->clear();
  Json answer;
  const auto note = [&answer](const char* part, BenchEffort effort) {
    answer[part] = {{"nodes", effort.nodes}, {"seconds", effort.seconds}};
  };
  const BenchEffort total = benchEngine(*engine, {}, {[](const char*, int) {}, note}, call.stop);
  answer["signature"] = total.nodes;
  return answer;
}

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
                                      Route{"bench", LaneName::Position, answerBench},
                                      Route{"features", LaneName::Quick, answerFeatures}};
  return kRoutes;
}

}  // namespace kaeshi::impl
