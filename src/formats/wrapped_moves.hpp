#pragma once

// Transcripts over several lines: whether a line continues the game above it, or starts another.

#include <optional>

#include "formats/text_stream.hpp"
#include "formats/transcript.hpp"

namespace kaeshi::impl {

class WrappedMoveReader {
 public:
  explicit WrappedMoveReader(TextStream& stream) : stream_(stream) {}

  // Adds the moves of `line`, which has left the stream, and of the lines that continue it.
  // `wrapped` says that the record has had a line break already. Returns the verdict after the last
  // move. Throws Error for a bad game, leaving the stream after it.
  std::string read(Game& game, MoveLine line, bool wrapped);

 private:
  enum class Join : std::uint8_t { Continues, StartsAnew, Ambiguous };

  struct FollowingMoves {
    MoveLine line;
    std::size_t end = 0;
    bool afterGap = false;
  };

  std::optional<FollowingMoves> movesAt(std::size_t offset);
  Join joinOf(const Game& game, const FollowingMoves& next, bool wrapped);
  Join joinByLaterLines(Board continued, Board fresh, std::size_t offset);
  void skipRestOfBadGame(Bitboard written, bool wrapped);

  TextStream& stream_;
  bool oneGameALine_ = false;
};

}  // namespace kaeshi::impl
