#include "base/message.hpp"

#include "base/text.hpp"

namespace kaeshi::impl {

Message Message::verbatim(std::string text) {
  Message message{Code{}};
  message.text_ = std::move(text);
  return message;
}

// By hand, because the engine's library depends on nothing but the standard one.
std::string Message::english() const {
  const std::string_view pattern = code_.english;
  std::string text = text_;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const char digit = charAt(pattern, at + 1);
    if (pattern[at] == '{' && isDigit(digit) && charAt(pattern, at + 2) == '}') {
      text += values_.at(digit - '0').english();
      at += 2;
    } else {
      text += pattern[at];
    }
  }
  return text;
}

}  // namespace kaeshi::impl
