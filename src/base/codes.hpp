#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

// A place, such as a file's name, and the message that holds there.
constexpr Code kAt{"base.at", "{0}: {1}"};

}  // namespace kaeshi::impl::codes
