#include "server/routes.hpp"

#include "base/error.hpp"

namespace kaeshi::impl {

const Route& findRoute(std::string_view type) {
  for (const auto routes :
       {archiveRoutes(), gameRoutes(), positionRoutes(), practiceRoutes(), studyRoutes()}) {
    for (const Route& route : routes) {
      if (route.type == type) return route;
    }
  }
  throw Error("there is no message of type '" + std::string(type) + "'");
}

}  // namespace kaeshi::impl
