#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kaeshi::impl {

enum class Charset : std::uint8_t {
  Latin1,
  Windows1252,
  ShiftJis,
  Utf16Little,
  Utf16Big,
  Utf32Little,
  Utf32Big
};

// Nothing if the bytes are not valid in that character set. Throws Error if the system lacks it.
std::optional<std::string> toUtf8(std::string_view bytes, Charset charset);
// The same, with U+FFFD for whatever is not valid.
std::string toUtf8Replacing(std::string_view bytes, Charset charset);
// The size of the character set's code unit, in bytes.
std::size_t unitBytes(Charset charset);

}  // namespace kaeshi::impl
