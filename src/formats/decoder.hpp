#pragma once

#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/message.hpp"
#include "formats/byte_buffer.hpp"

namespace kaeshi::impl {

// With U+FFFD for whatever is not valid. Throws Error if the system lacks the character set.
std::string toUtf8Replacing(std::string_view bytes, const std::string& charset);

// Turns text in any supported encoding into UTF-8 with \n line ends, a piece at a time.
class Decoder {
 public:
  // Throws Error if the input is not text.
  explicit Decoder(ByteBuffer& input);

  // Appends the next piece; false at the end.
  bool decodeInto(std::string& text);
  // One for each encoding that it has guessed since the last call.
  std::vector<Message> takeWarnings() { return std::exchange(warnings_, {}); }

 private:
  std::string takeWide();
  std::size_t nextNarrowSize();
  std::string takeNarrow();
  std::string decodeByGuess(std::string_view part);
  void appendWithPlainLineEnds(std::string_view piece, std::string& text);

  ByteBuffer& input_;
  std::string wide_;    // UTF-16 or UTF-32, if the input is either
  std::string stated_;  // by the SGF game that is being read
  bool shiftJis_ = false;
  bool afterReturn_ = false;
  std::set<std::string_view> guessed_;
  std::vector<Message> warnings_;
};

}  // namespace kaeshi::impl
