#pragma once

#include <optional>
#include <string>

namespace kaeshi::impl {

// What travels between the page and the app, in either direction.
struct Frame {
  std::string json;
  // The bytes of a file that goes with it.
  std::optional<std::string> file{};
};

}  // namespace kaeshi::impl
