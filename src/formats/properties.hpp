#pragma once

// The syntax that GGF and SGF share: (;NAME[value]NAME[value][value];...)

#include <optional>
#include <string>
#include <string_view>

#include "formats/text_stream.hpp"

namespace kaeshi::impl {

// Takes the record that starts at the stream's '('. Throws Error if it is cut off or over a limit,
// leaving the stream at the next record.
std::string takePropertyRecord(TextStream& stream);

struct PropertyToken {
  enum class Kind : std::uint8_t { Open, Close, Node, Value };

  Kind kind = Kind::Value;
  std::string name = {};        // in lower case; repeated for each value of a list
  std::string_view value = {};  // with its escapes
};

class PropertyLexer {
 public:
  explicit PropertyLexer(std::string_view record) : text_(record) {}

  // Throws Error for text outside the syntax.
  std::optional<PropertyToken> next();

 private:
  void readName();

  std::string_view text_;
  std::size_t at_ = 0;
  std::string name_;
};

}  // namespace kaeshi::impl
