#include "server/base64.hpp"

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string toBase64(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  int held = 0;
  for (const unsigned char byte : bytes) {
    bits = (bits << 8) | byte;
    for (held += 8; held >= 6; held -= 6) text += kAlphabet[(bits >> (held - 6)) & 63];
  }
  if (held > 0) text += kAlphabet[(bits << (6 - held)) & 63];
  text.resize((text.size() + 3) / 4 * 4, '=');
  return text;
}

std::string fromBase64(std::string_view text) {
  std::string bytes;
  unsigned bits = 0;
  int held = 0;
  for (const char character : text.substr(0, text.find_last_not_of('=') + 1)) {
    const std::size_t digit = kAlphabet.find(character);
    if (digit == std::string_view::npos) throw Error("the data is not in base64");
    bits = (bits << 6) | static_cast<unsigned>(digit);
    for (held += 6; held >= 8; held -= 8) bytes += static_cast<char>(bits >> (held - 8));
  }
  return bytes;
}

}  // namespace kaeshi::impl
