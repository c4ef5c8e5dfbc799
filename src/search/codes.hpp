#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

constexpr Code kSquareTakenTwice{"search.square_taken_twice", "both sides have a disc on {0}"};
constexpr Code kThreadsOutOfRange{"search.threads", "the number of threads must be from 1 to {0}"};
constexpr Code kPathUnsupported{"search.path", "this processor cannot run the {0} path"};
constexpr Code kStartTooLong{"search.start_too_long", "a random start has 0 to {0} moves, not {1}"};

}  // namespace kaeshi::impl::codes
