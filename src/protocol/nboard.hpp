#pragma once

#include <iosfwd>

#include "protocol/thinker.hpp"

namespace kaeshi::impl {

// Speaks version 2 of the NBoard protocol until `quit` or the end of the input.
void runNBoard(const ThinkerOptions& options, std::istream& input, std::ostream& output);

}  // namespace kaeshi::impl
