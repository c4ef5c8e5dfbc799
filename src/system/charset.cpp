#include "system/charset.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <memory>

#include "system/error.hpp"

namespace kaeshi::impl {
namespace {

std::optional<std::string> convertWithIconv(std::string_view bytes, Charset charset, bool replace) {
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

}  // namespace

std::optional<std::string> toUtf8(std::string_view bytes, Charset charset) {
  return convertWithIconv(bytes, charset, false);
}

std::string toUtf8Replacing(std::string_view bytes, Charset charset) {
  return convertWithIconv(bytes, charset, true).value_or("");
}

std::size_t unitBytes(Charset charset) {
  if (charset == Charset::Utf32Little || charset == Charset::Utf32Big) return 4;
  return charset == Charset::Utf16Little || charset == Charset::Utf16Big ? 2 : 1;
}

}  // namespace kaeshi::impl
