#pragma once

// WTHOR's name files, which the archive keeps for the game files that come without them.

#include "archive/database.hpp"
#include "formats/wthor_names.hpp"

namespace kaeshi::impl {

struct KeptNames {
  std::size_t names = 0;
  // The file is shorter than the one before.
  std::optional<Message> warning{};
};

// Throws Error if it is not sound, and the one before stays.
[[nodiscard]] KeptNames keepNameFile(Database& database, WthorList list, std::string_view bytes);
// Empty if there is none.
std::string keptNameFile(Database& database, WthorList list);

}  // namespace kaeshi::impl
