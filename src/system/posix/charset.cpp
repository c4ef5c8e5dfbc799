#include "system/charset.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace kaeshi::impl {

std::optional<DecodedText> decodeText(std::string_view bytes, const std::string& charset) {
  iconv_t opened = iconv_open("UTF-8", charset.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  std::size_t unit = charset.starts_with("UTF-16") ? 2 : 1;
  if (charset.starts_with("UTF-32")) unit = 4;

  DecodedText decoded;
  std::string block(bytes.size() + sizeof(char32_t) * 4, '\0');
  char* in = const_cast<char*>(bytes.data());
  std::size_t inLeft = bytes.size();
  while (inLeft > 0) {
    char* out = block.data();
    std::size_t outLeft = block.size();
    const bool stopped =
        iconv(converter.get(), &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1);
    const int cause = stopped ? errno : 0;
    decoded.text.append(block.data(), out);
    if (cause == EINVAL) break;
    if (cause != EILSEQ) continue;
    const std::size_t skipped = std::min(inLeft, unit);
    in += skipped;
    inLeft -= skipped;
    decoded.text += "\ufffd";
    decoded.valid = false;
  }
  decoded.bytesUsed = bytes.size() - inLeft;
  return decoded;
}

}  // namespace kaeshi::impl
