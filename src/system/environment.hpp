#pragma once

#include <cstdlib>
#include <string>

namespace kaeshi::impl {

// Empty if it is not set.
inline std::string environmentVariable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing calls setenv
  return value == nullptr ? "" : value;
}

}  // namespace kaeshi::impl
