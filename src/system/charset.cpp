#include "system/charset.hpp"

#ifdef _WIN32
#include <windows.h>

#include <cstring>
#include <map>
#else
#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <memory>
#endif

#include <algorithm>

namespace kaeshi::impl {

#ifdef _WIN32

std::optional<DecodedText> decodeText(std::string_view bytes, const std::string& charset) {
  static const std::map<std::string, UINT> codePages = {
      {"ISO-8859-1", 28591}, {"CP1252", 1252}, {"CP932", 932}};
  DecodedText decoded{.text = {}, .bytesUsed = bytes.size()};
  std::wstring wide(bytes.size(), L'\0');
  if (charset.starts_with("UTF-16")) {
    wide.resize(bytes.size() / 2);
    std::memcpy(wide.data(), bytes.data(), 2 * wide.size());
    if (charset.ends_with("BE")) {
      for (wchar_t& unit : wide) unit = static_cast<wchar_t>(unit << 8 | unit >> 8);
    }
    if (!wide.empty() && IS_HIGH_SURROGATE(wide.back())) wide.pop_back();
    decoded.bytesUsed = 2 * wide.size();
  } else if (const auto page = codePages.find(charset); page != codePages.end()) {
    const auto size = static_cast<int>(bytes.size());
    decoded.valid =
        MultiByteToWideChar(page->second, MB_ERR_INVALID_CHARS, bytes.data(), size, nullptr, 0) > 0;
    wide.resize(MultiByteToWideChar(page->second, 0, bytes.data(), size, wide.data(), size));
  } else {
    return std::nullopt;
  }
  std::string& text = decoded.text;
  text.resize(wide.size() * 3);
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                  text.data(), static_cast<int>(text.size()), nullptr, nullptr));
  return decoded;
}

#else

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

#endif

}  // namespace kaeshi::impl
