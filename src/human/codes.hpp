#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

// Replies have always carried this name, so it stays.
constexpr Code kNoSuchLevel{"study.no_such_level",
                            "levels run from 1 to {0}; there is no level {1}"};

}  // namespace kaeshi::impl::codes
