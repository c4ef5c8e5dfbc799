#include "app/routes.hpp"

#include "app/codes.hpp"
#include "base/error.hpp"

namespace kaeshi::impl {

const Route& findRoute(std::string_view type) {
  for (const auto routes :
       {archiveRoutes(), gameRoutes(), positionRoutes(), practiceRoutes(), studyRoutes()}) {
    for (const Route& route : routes) {
      if (route.type == type) return route;
    }
  }
  throw Error(codes::kUnknownRequest, type);
}

}  // namespace kaeshi::impl
