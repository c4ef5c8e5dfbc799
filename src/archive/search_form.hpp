#pragma once

#include <string>
#include <string_view>

namespace kaeshi::impl {

// What a search compares: the text in lower case, at normal width and without accents.
std::string searchForm(std::string_view text);

}  // namespace kaeshi::impl
