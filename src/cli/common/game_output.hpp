#pragma once

#include <string_view>

#include "formats/writer.hpp"

namespace kaeshi::impl {

// Whether standard output is a terminal that `format` would garble. If so, it says so on stderr.
bool refusesBinaryOnTerminal(GameFormat format);
// The ByteSink of standard output.
void printGames(std::string_view bytes);

}  // namespace kaeshi::impl
