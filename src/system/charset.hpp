#pragma once

// Character sets have iconv's names, such as "UTF-16LE" or "CP932".

#include <optional>
#include <string>
#include <string_view>

namespace kaeshi::impl {

struct DecodedText {
  std::string text;           // UTF-8, with U+FFFD for whatever was not valid
  std::size_t bytesUsed = 0;  // all, but for a last character that is cut off
  bool valid = true;
};

// Nothing if the system lacks the character set.
std::optional<DecodedText> decodeText(std::string_view bytes, const std::string& charset);

}  // namespace kaeshi::impl
