#pragma once

#include <functional>
#include <optional>

#include "book/draft.hpp"
#include "cli/common/command_line.hpp"

namespace kaeshi::impl {

// Adds --from-app and --db. The result reads the user's own book, if the command line asked for it.
std::function<std::optional<BookDraft>()> addOwnBookFlag(Command& command);

}  // namespace kaeshi::impl
