#pragma once

// What the program has to tell its user, as a code with values. The terminal and the libraries
// show it in English, and the page words it in the user's language.

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kaeshi::impl {

// One kind of message. Each layer lists its own in codes.hpp.
struct Code {
  std::string_view name;     // "game.illegal_move"
  std::string_view english;  // {0} to {9} stand for the values
};

class Message {
 public:
  // A value is a whole number, a message, or text that needs no translating, such as a file's name.
  template <typename... Values>
  explicit Message(const Code& code, Values&&... values)
      : code_(code), values_{valueOf(std::forward<Values>(values))...} {}

  // Text that is shown as it is. It has no code.
  static Message verbatim(std::string text);

  [[nodiscard]] std::string_view code() const { return code_.name; }
  [[nodiscard]] bool is(const Code& code) const { return code_.name == code.name; }
  [[nodiscard]] const std::vector<Message>& values() const { return values_; }
  [[nodiscard]] std::string english() const;

 private:
  static Message valueOf(Message message) { return message; }
  static Message valueOf(std::string_view text) { return verbatim(std::string(text)); }
  static Message valueOf(std::integral auto number) { return verbatim(std::to_string(number)); }

  Code code_;
  std::vector<Message> values_;
  std::string text_;
};

}  // namespace kaeshi::impl
