#include "api/boundary.hpp"

#include <array>
#include <cstdio>

namespace kaeshi::impl {
namespace {

// Of a fixed size, so that it can report a lack of memory.
thread_local std::array<char, 1024> lastError{};

}  // namespace

KaeshiStatus failWith(const char* cause) noexcept {
  std::snprintf(lastError.data(), lastError.size(), "%s", cause);
  return KAESHI_FAILED;
}

}  // namespace kaeshi::impl

const char* kaeshi_last_error() { return kaeshi::impl::lastError.data(); }

const char* kaeshi_version() { return KAESHI_VERSION; }
