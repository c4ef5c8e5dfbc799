#pragma once

// How `convert --every-position` writes the positions of a game.

#include <span>

#include "formats/reader.hpp"
#include "formats/writer.hpp"

namespace kaeshi::impl {

// JSON always says where each position came from, and with `traces` the other formats do. `file` is
// the record's, and empty if it has none. `format` is one of text.
void printPositions(const std::string& file, const Record& record,
                    std::span<const NodeId> positions, GameFormat format, bool traces);

}  // namespace kaeshi::impl
