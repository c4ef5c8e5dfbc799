// The browser decodes text, since the C library's Shift-JIS lacks kanji that are common in names.

#include "system/charset.hpp"

#include "browser/host.hpp"

namespace kaeshi::impl {

std::optional<DecodedText> decodeText(std::string_view bytes, const std::string& charset) {
  DecodedText decoded;
  auto text = collectFromHost(hostDecode(charset.data(), charset.size(), bytes.data(), bytes.size(),
                                         &decoded.bytesUsed, &decoded.valid));
  if (!text) return std::nullopt;
  decoded.text = std::move(*text);
  return decoded;
}

}  // namespace kaeshi::impl
