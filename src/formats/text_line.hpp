#pragma once

// A line of the formats that have no brackets.

#include <string>
#include <string_view>

#include "formats/text_stream.hpp"

namespace kaeshi::impl {

// How far the lines of one board, or lines cut inside squares, may stretch.
constexpr std::size_t kMaxWrappedBytes = 2048;

struct TextLine {
  std::string raw;       // as written but for no-break spaces, so that names stay whole
  std::string text;      // folded, trimmed and without its comment
  std::size_t size = 0;  // in the stream, with its line end
  bool tooLong = false;
};

// A line that ends inside a square goes on into the next.
TextLine textLineAt(TextStream& stream, std::size_t offset);

std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::string_view withoutComment(std::string_view line);
// Nothing, a rule, a fence, a lone quote or a tag of HTML.
bool isDecoration(std::string_view text);

}  // namespace kaeshi::impl
