#pragma once

// The words of a move list, for transcripts and PGN.

#include <optional>
#include <string_view>

#include "core/board.hpp"

namespace kaeshi::impl {

struct MoveToken {
  enum class Kind : std::uint8_t {
    Move,
    Side,          // "Black", or the B of "B f5"
    MoveNumber,    // "12." or "12)"
    Number,        // "12"
    SignedNumber,  // "+12"
    Result,        // "33-31", "1-0", "1/2-1/2" or "*"
    Open,
    Close,
    Unknown
  };

  Kind kind = Kind::Unknown;
  std::string_view text;
  Square move = kNoMove;
  std::optional<Color> side = {};  // of a move that follows a Side
};

// Takes text that foldToAscii has been through. Punctuation only separates.
class MoveLexer {
 public:
  explicit MoveLexer(std::string_view text) : text_(text) {}

  std::optional<MoveToken> next();

 private:
  MoveToken cut(MoveToken::Kind kind, std::size_t end);
  std::optional<MoveToken> move();
  std::optional<MoveToken> side();
  MoveToken number();

  std::string_view text_;
  std::size_t at_ = 0;
  std::optional<Color> side_;
  // A lone b is Black only where the first move has a side too; elsewhere it is half a move.
  bool sideLettersAllowed_ = true;
};

// Whether a line that starts with `next` completes a square that the line break cut in two.
bool completesSquare(char last, std::string_view next);

// The size of a forum's or a web page's tag at the start, such as "[/code]" or "<br>"; else 0.
std::size_t markupTagSize(std::string_view text);

}  // namespace kaeshi::impl
