#pragma once

// A table with a row for each move of one game, and other columns beside them: "3,c3,Tiger".

#include <optional>

#include "formats/labels.hpp"
#include "formats/text_line.hpp"

namespace kaeshi::impl {

// Takes such rows, of which `first` is the stream's first line. Gives their moves, and the first
// cell of each other column as a value without a label.
std::optional<LabelledValues> takeMoveColumn(TextStream& stream, const TextLine& first);

}  // namespace kaeshi::impl
