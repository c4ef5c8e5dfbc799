#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

// Replies have always carried this name, so it stays.
constexpr Code kNoSuchLevel{"study.no_such_level",
                            "levels run from 1 to {0}; there is no level {1}"};

constexpr Code kSealedHumanModel{"human.model_file", "model of human play"};
constexpr Code kHumanModelUnsound{"human.model_unsound",
                                  "{0}: the model of human play holds impossible numbers"};

}  // namespace kaeshi::impl::codes
