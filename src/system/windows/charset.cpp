#include "system/charset.hpp"

#include <map>

#include "base/text.hpp"
#include "system/windows/win32.hpp"

namespace kaeshi::impl {
namespace {

constexpr char32_t kReplacement = 0xfffd;
constexpr char32_t kFirstPair = 0x10000;
constexpr char32_t kLastCharacter = 0x10ffff;

std::string narrowed(const std::wstring& wide) {
  std::string text(wide.size() * 3, '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                  text.data(), static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

// Windows has code pages for neither UTF-16 nor UTF-32.
DecodedText decodeUnits(std::string_view bytes, std::size_t width, bool bigEndian) {
  const auto unitAt = [&](std::size_t start) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i) {
      unit = unit << 8 | static_cast<unsigned char>(bytes[start + (bigEndian ? i : width - 1 - i)]);
    }
    return unit;
  };
  DecodedText decoded;
  std::wstring wide;
  std::size_t& used = decoded.bytesUsed;
  for (; used + width <= bytes.size(); used += width) {
    char32_t unit = unitAt(used);
    if (width == 2 && IS_HIGH_SURROGATE(unit)) {
      if (used + 2 * width > bytes.size()) break;
      if (IS_LOW_SURROGATE(unitAt(used + width))) {
        used += width;
        unit = kFirstPair + ((unit & 0x3ff) << 10 | (unitAt(used) & 0x3ff));
      }
    }
    if (unit > kLastCharacter || IS_HIGH_SURROGATE(unit) || IS_LOW_SURROGATE(unit)) {
      unit = kReplacement;
      decoded.valid = false;
    }
    if (unit >= kFirstPair) {
      wide += static_cast<wchar_t>(HIGH_SURROGATE_START + ((unit - kFirstPair) >> 10));
      unit = LOW_SURROGATE_START + (unit & 0x3ff);
    }
    wide += static_cast<wchar_t>(unit);
  }
  decoded.text = narrowed(wide);
  return decoded;
}

// 0 if the name is unknown.
UINT codePageOf(const std::string& name) {
  static const std::map<std::string, UINT> named = {
      {"big5", 950},   {"euc-jp", 20932}, {"euc-kr", 949},   {"gb18030", 54936},
      {"gb2312", 936}, {"gbk", 936},      {"koi8-r", 20866}, {"utf-8", CP_UTF8}};
  static const std::map<std::string, UINT> numberedFrom = {
      {"cp", 0}, {"windows-", 0}, {"iso-8859-", 28590}};
  if (const auto page = named.find(name); page != named.end()) return page->second;
  for (const auto& [prefix, first] : numberedFrom) {
    if (name.starts_with(prefix)) return first + std::strtoul(&name[prefix.size()], nullptr, 10);
  }
  return 0;
}

}  // namespace

std::optional<DecodedText> decodeText(std::string_view bytes, const std::string& charset) {
  const std::string name = lowered(charset);
  if (name.starts_with("utf-16")) return decodeUnits(bytes, 2, name.ends_with("be"));
  if (name.starts_with("utf-32")) return decodeUnits(bytes, 4, name.ends_with("be"));
  const UINT page = codePageOf(name);
  if (IsValidCodePage(page) == 0) return std::nullopt;
  const auto size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size(), L'\0');
  wide.resize(MultiByteToWideChar(page, 0, bytes.data(), size, wide.data(), size));
  const bool valid = size == 0 || MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(),
                                                      size, nullptr, 0) > 0;
  return DecodedText{.text = narrowed(wide), .bytesUsed = bytes.size(), .valid = valid};
}

}  // namespace kaeshi::impl
