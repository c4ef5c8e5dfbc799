#pragma once

#include "formats/json_members.hpp"
#include "formats/reader.hpp"

namespace kaeshi::impl {

// Othello Quest's game, Egaroucid's, or any object with moves or a board among its members.
// Throws Error for a bad record.
void readOtherJson(const GameJson& root, Record& record);

}  // namespace kaeshi::impl
