#pragma once

#include <string>
#include <string_view>

namespace kaeshi::impl {

std::string toBase64(std::string_view bytes);
// Throws Error on a character that is not of the alphabet.
std::string fromBase64(std::string_view text);

}  // namespace kaeshi::impl
