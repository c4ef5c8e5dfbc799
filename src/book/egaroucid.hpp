#pragma once

// Egaroucid's book.egbk3.

#include <string>
#include <string_view>

#include "book/draft.hpp"

namespace kaeshi::impl {

// Throws Error, starting with `name`, if the content is damaged or of another version.
BookDraft readEgaroucidBook(std::string_view content, const std::string& name);

}  // namespace kaeshi::impl
