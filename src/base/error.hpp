#pragma once

#include <memory>
#include <stdexcept>

#include "base/message.hpp"

namespace kaeshi::impl {

// A fault in the user's input or surroundings. Its message names the place and the cause, and
// what() is that message in English.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message)
      : std::runtime_error(message.english()),
        message_(std::make_shared<const Message>(std::move(message))) {}
  template <typename... Values>
  explicit Error(const Code& code, Values&&... values)
      : Error(Message(code, std::forward<Values>(values)...)) {}
  // For a fault that the page never shows, which its front end or tool words in place.
  explicit Error(std::string english) : Error(Message::verbatim(std::move(english))) {}

  [[nodiscard]] const Message& message() const { return *message_; }

 private:
  // Shared, so that copying an exception cannot throw.
  std::shared_ptr<const Message> message_;
};

}  // namespace kaeshi::impl
