#pragma once

#include <iosfwd>
#include <string_view>

#include "protocol/thinker.hpp"

namespace kaeshi::impl {

// Speaks the Go Text Protocol, as Othello programs use it, until `quit` or the end of the input.
void runGtp(const ThinkerOptions& options, std::string_view version, std::istream& input,
            std::ostream& output);

}  // namespace kaeshi::impl
