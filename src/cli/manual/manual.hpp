#pragma once

// The man page and the shells' completions, written from the commands' own declarations.

#include <string>
#include <string_view>

#include "cli/common/command_line.hpp"

namespace kaeshi::impl {

std::string manPage(const CommandOutline& program, std::string_view version);
std::string bashCompletion(const CommandOutline& program);
std::string zshCompletion(const CommandOutline& program);

}  // namespace kaeshi::impl
