#pragma once

// The app's diagrams, SVG or PNG, carry the link to their game as plain text.

#include <string>

#include "formats/byte_buffer.hpp"

namespace kaeshi::impl {

bool startsAsPicture(ByteBuffer& input);
// Throws Error if the picture has none.
std::string takeLinkOfDiagram(ByteBuffer& input);

}  // namespace kaeshi::impl
