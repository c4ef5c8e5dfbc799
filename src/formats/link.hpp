#pragma once

// A link that holds its game: Kaeshi's own, or an online viewer's. Nothing is ever fetched.

#include <string_view>

#include "formats/reader.hpp"

namespace kaeshi::impl {

// What starts the link that a diagram carries.
constexpr std::string_view kDiagramLink = "kaeshi:?";

// The first link in the text; empty if there is none.
std::string_view findLink(std::string_view text);
// False if the link holds no game. Throws Error if it holds a bad one.
bool readLink(std::string_view link, Record& record);

}  // namespace kaeshi::impl
