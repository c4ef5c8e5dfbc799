#pragma once

#include <span>
#include <string_view>

#include "server/call.hpp"

namespace kaeshi::impl {

// A session answers the requests of one lane in order, and its lanes side by side, so a long job
// holds up only its own kind.
enum class LaneName : std::uint8_t { Quick, Position, Review, Archive };
constexpr std::size_t kLaneCount = 4;

struct Route {
  std::string_view type;
  LaneName lane;
  // Returns the result, soon after a stop too, or throws Error.
  Json (*handler)(const Call&);
};

// Each is defined in NAME_messages.cpp, and listed in findRoute.
std::span<const Route> archiveRoutes();
std::span<const Route> gameRoutes();
std::span<const Route> positionRoutes();
std::span<const Route> practiceRoutes();
std::span<const Route> studyRoutes();

// Throws Error if there is none.
const Route& findRoute(std::string_view type);

}  // namespace kaeshi::impl
