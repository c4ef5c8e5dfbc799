#pragma once

#include <stdexcept>

namespace kaeshi::impl {

// A fault in the user's input or surroundings. The message names the place and the cause, and
// front ends show it as it is.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace kaeshi::impl
