#pragma once

#include <functional>
#include <optional>

#include "book/draft.hpp"
#include "cli/common/command_line.hpp"

namespace kaeshi::impl {

// Gives nothing unless the command line asked for the user's own book.
using OwnBookReader = std::function<std::optional<BookDraft>()>;

// Adds --from-app and --db.
OwnBookReader addOwnBookFlag(Command& command);

}  // namespace kaeshi::impl
