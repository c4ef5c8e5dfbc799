#pragma once

// Which requests the server answers. These checks keep other web sites, which the user's browser
// would let reach a local port, away from it.

#include <string_view>

namespace kaeshi::impl {

bool isLoopbackName(std::string_view name);

// A site can point a name of its own at this machine, so the Host header must hold a loopback
// name, the name that the server listens on or, if that is open to others, a numeric address.
bool isAllowedHost(std::string_view hostHeader, std::string_view listenHost);

bool isOwnOrigin(std::string_view originHeader, std::string_view hostHeader);

}  // namespace kaeshi::impl
