#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "app/call.hpp"

namespace kaeshi::impl {

struct Route {
  std::string_view type;
  LaneName lane;
  // Returns the result, soon after a stop too, or throws Error.
  Json (*handler)(const Call&);
  // See Scheduler::Job::writes.
  bool writes = false;
  // Whether it opens the archive, though it is of another lane.
  bool readsArchive = false;
};

constexpr Route writingRoute(std::string_view type, Json (*handler)(const Call&)) {
  return {type, LaneName::Archive, handler, true};
}

// For a search that needs the archive.
constexpr Route archiveSearchRoute(std::string_view type, Json (*handler)(const Call&)) {
  return {.type = type, .lane = LaneName::Position, .handler = handler, .readsArchive = true};
}

// Each is defined in NAME_messages.cpp, and listed in allRoutes.
std::span<const Route> archiveRoutes();
std::span<const Route> bookRoutes();
std::span<const Route> gameRoutes();
std::span<const Route> importRoutes();
std::span<const Route> positionRoutes();
std::span<const Route> practiceRoutes();
std::span<const Route> reportRoutes();
std::span<const Route> savedRoutes();
std::span<const Route> studyRoutes();

std::vector<const Route*> allRoutes();
// Throws Error if there is none.
const Route& findRoute(std::string_view type);

}  // namespace kaeshi::impl
