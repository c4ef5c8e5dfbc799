#include "app/archive_fields.hpp"

#include <nlohmann/json.hpp>

namespace kaeshi::impl {

GameFilter filterOf(const Call& call) {
  GameFilter filter{.player = textOrEmpty(call, "player"),
                    .tournament = textOrEmpty(call, "tournament")};
  if (call.has("color")) filter.color = call.color("color");
  if (call.has("since")) filter.fromYear = call.integer("since", 0, kLastYear);
  if (call.has("until")) filter.toYear = call.integer("until", 0, kLastYear);
  filter.leaveOut = parseLeaveOut(textOrEmpty(call, "leave_out")).value_or(filter.leaveOut);
  return filter;
}

std::vector<GameId> gamesFoundBy(const Call& call, Database& database) {
  return findGames(database, call.has("board") ? std::optional(call.board()) : std::nullopt,
                   filterOf(call));
}

Json namesJson(std::span<const KnownName> names) {
  Json list = Json::array();
  for (const KnownName& each : names) list.push_back({{"name", each.name}, {"games", each.games}});
  return list;
}

}  // namespace kaeshi::impl
