#pragma once

// The text of Edax's `book export`: on each line a board, its level, its leaf and the leaf's score.

#include <string>
#include <string_view>

#include "base/byte_source.hpp"
#include "book/draft.hpp"

namespace kaeshi::impl {

// The text has no score for a position without a leaf or a link: search those with withEveryLeaf.
// Throws Error, starting with `name`, at the first bad line.
BookDraft readEdaxText(ByteSource source, const std::string& name, std::string_view encoding);

}  // namespace kaeshi::impl
