#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kaeshi::impl {

// What a search compares: the text in lower case, at normal width and without accents.
std::string searchForm(std::string_view text);
// Its words in that form. A search finds the texts whose form has each of them as a part.
std::vector<std::string> searchWords(std::string_view text);

}  // namespace kaeshi::impl
