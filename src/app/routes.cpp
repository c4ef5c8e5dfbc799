#include "app/routes.hpp"

#include "app/codes.hpp"
#include "base/error.hpp"

namespace kaeshi::impl {

std::vector<const Route*> allRoutes() {
  std::vector<const Route*> all;
  for (const auto routes :
       {archiveRoutes(), bookRoutes(), gameRoutes(), importRoutes(), positionRoutes(),
        practiceRoutes(), reportRoutes(), savedRoutes(), studyRoutes()}) {
    for (const Route& route : routes) all.push_back(&route);
  }
  return all;
}

const Route& findRoute(std::string_view type) {
  for (const Route* route : allRoutes()) {
    if (route->type == type) return *route;
  }
  throw Error(codes::kUnknownRequest, type);
}

}  // namespace kaeshi::impl
