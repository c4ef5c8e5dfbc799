#pragma once

#include <span>
#include <string_view>

#include "app/call.hpp"

namespace kaeshi::impl {

struct Route {
  std::string_view type;
  LaneName lane;
  // Returns the result, soon after a stop too, or throws Error.
  Json (*handler)(const Call&);
  // See Scheduler::Job::writes.
  bool writes = false;
};

constexpr Route writingRoute(std::string_view type, Json (*handler)(const Call&)) {
  return {type, LaneName::Archive, handler, true};
}

// Each is defined in NAME_messages.cpp, and listed in findRoute.
std::span<const Route> archiveRoutes();
std::span<const Route> gameRoutes();
std::span<const Route> positionRoutes();
std::span<const Route> practiceRoutes();
std::span<const Route> studyRoutes();

// Throws Error if there is none.
const Route& findRoute(std::string_view type);

}  // namespace kaeshi::impl
