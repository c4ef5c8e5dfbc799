#include "system/charset.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

#include <algorithm>
#include <array>
#include <memory>

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

#ifdef _WIN32

// Whatever is not valid becomes a lone surrogate, for the next step to refuse or replace.
std::wstring unitsToUtf16(std::string_view bytes, Charset charset) {
  constexpr wchar_t kHighSurrogate = 0xd800;
  constexpr wchar_t kLowSurrogate = 0xdc00;
  const std::size_t size = unitBytes(charset);
  const bool little = charset == Charset::Utf16Little || charset == Charset::Utf32Little;
  std::wstring wide;
  for (; bytes.size() >= size; bytes.remove_prefix(size)) {
    std::uint32_t unit = 0;
    for (std::size_t i = 0; i < size; ++i) {
      unit = unit << 8 | static_cast<unsigned char>(bytes[little ? size - 1 - i : i]);
    }
    if (size == 4 && (unit > 0x10ffff || (unit & ~0x7ffU) == kHighSurrogate)) {
      wide += kHighSurrogate;
    } else if (unit > 0xffff) {
      wide += static_cast<wchar_t>(kHighSurrogate + ((unit - 0x10000) >> 10));
      wide += static_cast<wchar_t>(kLowSurrogate + (unit & 0x3ff));
    } else {
      wide += static_cast<wchar_t>(unit);
    }
  }
  if (!bytes.empty()) wide += kHighSurrogate;
  return wide;
}

// Empty if it is refused.
std::wstring codePageToUtf16(std::string_view bytes, Charset charset, bool replace) {
  constexpr std::array<UINT, 3> kCodePages = {28591, 1252, 932};
  const auto size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size(), L'\0');
  wide.resize(MultiByteToWideChar(kCodePages[static_cast<std::size_t>(charset)],
                                  replace ? 0 : MB_ERR_INVALID_CHARS, bytes.data(), size,
                                  wide.data(), size));
  return wide;
}

std::optional<std::string> convertCharset(std::string_view bytes, Charset charset, bool replace) {
  if (bytes.empty()) return "";
  const std::wstring wide = unitBytes(charset) == 1 ? codePageToUtf16(bytes, charset, replace)
                                                    : unitsToUtf16(bytes, charset);
  std::string text(wide.size() * 3, '\0');
  text.resize(WideCharToMultiByte(CP_UTF8, replace ? 0 : WC_ERR_INVALID_CHARS, wide.data(),
                                  static_cast<int>(wide.size()), text.data(),
                                  static_cast<int>(text.size()), nullptr, nullptr));
  if (text.empty()) return std::nullopt;
  return text;
}

#else

std::optional<std::string> convertCharset(std::string_view bytes, Charset charset, bool replace) {
  // CP932 is Shift-JIS as Windows writes it, where 0x5c stays a backslash.
  constexpr std::array kNames = {"ISO-8859-1", "CP1252",   "CP932",   "UTF-16LE",
                                 "UTF-16BE",   "UTF-32LE", "UTF-32BE"};
  constexpr std::string_view kReplacement = "\xef\xbf\xbd";
  const char* name = kNames[static_cast<std::size_t>(charset)];
  iconv_t opened = iconv_open("UTF-8", name);
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw Error(std::string("this system cannot decode ") + name + " text; save it as UTF-8");
  }
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

  // No byte grows to more than three.
  std::string text(bytes.size() * 3, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t inLeft = bytes.size();
  std::size_t outLeft = text.size();
  while (inLeft > 0 &&
         iconv(converter.get(), &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1)) {
    if (!replace) return std::nullopt;
    const std::size_t skipped = std::min(inLeft, unitBytes(charset));
    in += skipped;
    inLeft -= skipped;
    out = std::copy(kReplacement.begin(), kReplacement.end(), out);
    outLeft -= kReplacement.size();
  }
  text.resize(text.size() - outLeft);
  return text;
}

#endif

}  // namespace

std::optional<std::string> toUtf8(std::string_view bytes, Charset charset) {
  return convertCharset(bytes, charset, false);
}

std::string toUtf8Replacing(std::string_view bytes, Charset charset) {
  return convertCharset(bytes, charset, true).value_or("");
}

std::size_t unitBytes(Charset charset) {
  if (charset == Charset::Utf32Little || charset == Charset::Utf32Big) return 4;
  return charset == Charset::Utf16Little || charset == Charset::Utf16Big ? 2 : 1;
}

}  // namespace kaeshi::impl
