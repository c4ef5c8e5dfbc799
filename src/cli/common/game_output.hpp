#pragma once

#include "formats/writer.hpp"

namespace kaeshi::impl {

// Whether standard output is a terminal that `format` would garble. If so, it says so on stderr.
bool refusesBinaryOnTerminal(GameFormat format);

}  // namespace kaeshi::impl
