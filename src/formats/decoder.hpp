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

// The system's name for an encoding that a user names. Throws Error if the system lacks it.
std::string charsetNamed(std::string_view encoding);

// Turns text in any supported encoding into UTF-8 with \n line ends, a piece at a time.
class Decoder {
 public:
  // A byte-order mark overrules `encoding`, which may be empty. Throws Error if the input is not
  // text.
  Decoder(ByteBuffer& input, std::string_view encoding);

  // Appends the next piece; false at the end.
  bool decodeInto(std::string& text);
  [[nodiscard]] bool mayHaveMoreNow() const { return input_.mayHaveMoreNow(); }
  // Since the last call: of each encoding that it guessed, and of bytes that did not fit.
  std::vector<Message> takeWarnings() { return std::exchange(warnings_, {}); }

 private:
  std::string takeWide();
  std::size_t nextNarrowSize();
  std::string takeNarrow();
  std::string decodeAsChosen(std::string_view bytes);
  std::string decodeByGuess(std::string_view part);
  void appendWithPlainLineEnds(std::string_view piece, std::string& text);

  ByteBuffer& input_;
  std::string wide_;      // UTF-16 or UTF-32, if the input is either
  std::string encoding_;  // as the user named it
  std::string chosen_;    // the system's name for that
  std::string stated_;    // by the SGF game that is being read
  bool shiftJis_ = false;
  bool misfit_ = false;
  bool afterReturn_ = false;
  std::set<std::string_view> guessed_;
  std::vector<Message> warnings_;
};

}  // namespace kaeshi::impl
