#pragma once

#include <optional>
#include <string>

#include "formats/byte_buffer.hpp"
#include "system/charset.hpp"

namespace kaeshi::impl {

// Turns text in any supported encoding into UTF-8 with \n line ends, a piece at a time.
class Decoder {
 public:
  // Throws Error if the input is not text.
  explicit Decoder(ByteBuffer& input);

  // Appends the next piece; false at the end.
  bool decodeInto(std::string& text);

 private:
  std::size_t nextPieceSize();
  std::string decodeNarrow(std::string_view piece);
  void appendWithPlainLineEnds(std::string_view piece, std::string& text);

  ByteBuffer& input_;
  std::optional<Charset> wide_;
  bool shiftJis_ = false;
  bool afterReturn_ = false;
};

}  // namespace kaeshi::impl
