#pragma once

#include <string>
#include <string_view>

#include "core/bitboard.hpp"

namespace kaeshi::impl {

// Takes a command apart from the left. What throws, throws Error.
class CommandWords {
 public:
  explicit CommandWords(std::string_view line) : rest_(line) {}

  // Empty at the end of the line.
  std::string_view next();
  // The next word in lower case.
  std::string keyword();
  int integer(int least, int most);
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
};

// A square or a pass. Throws Error.
Square moveInWord(std::string_view word);

}  // namespace kaeshi::impl
