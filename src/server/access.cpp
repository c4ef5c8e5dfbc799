#include "server/access.hpp"

#include <string>

namespace kaeshi::impl {
namespace {

bool consistsOf(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool isNumericAddress(std::string_view name) {
  return consistsOf(name, "0123456789.") ||
         (name.find(':') != std::string_view::npos && consistsOf(name, "0123456789abcdef:."));
}

// "localhost:8864" gives "localhost", and "[::1]:8864" gives "::1".
std::string_view nameOf(std::string_view host) {
  const std::size_t colon = host.rfind(':');
  if (colon != std::string_view::npos && consistsOf(host.substr(colon + 1), "0123456789")) {
    host = host.substr(0, colon);
  }
  return host.starts_with('[') && host.ends_with(']') ? host.substr(1, host.size() - 2) : host;
}

}  // namespace

bool isLoopbackName(std::string_view name) {
  return name == "localhost" || name == "::1" ||
         (name.starts_with("127.") && isNumericAddress(name));
}

bool isAllowedHost(std::string_view hostHeader, std::string_view listenHost) {
  const std::string_view name = nameOf(hostHeader);
  return isLoopbackName(name) || name == listenHost ||
         (!isLoopbackName(listenHost) && isNumericAddress(name));
}

bool isOwnOrigin(std::string_view originHeader, std::string_view hostHeader) {
  return originHeader == "http://" + std::string(hostHeader);
}

}  // namespace kaeshi::impl
