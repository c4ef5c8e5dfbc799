#pragma once

// Who the user is: the names that they play under. Names are compared as isSameName does.

#include "archive/database.hpp"

namespace kaeshi::impl {

constexpr std::size_t kMaxOwnNameBytes = 300;

// In the order in which they were added.
std::vector<std::string> ownNames(Database& database);
bool isOwnName(const std::vector<std::string>& own, std::string_view name);
// Throws Error for a name that is blank or too long.
void addOwnName(Database& database, std::string_view name);
// The name that the choice of a side in this game adds, or "" for none. It takes the place of the
// one that an earlier choice there added, which stays only if it was also typed or chosen
// elsewhere.
void setChosenName(Database& database, std::int64_t savedGame, std::string_view name);
// False if it was not among them.
bool removeOwnName(Database& database, std::string_view name);

}  // namespace kaeshi::impl
