#pragma once

// Transcripts, boards, OBF and Zebra scripts: the formats whose records have no brackets, so that
// titles and line breaks must be told from the games.

#include <optional>
#include <string>

#include "formats/board_text.hpp"
#include "formats/reader.hpp"
#include "formats/text_stream.hpp"
#include "formats/transcript.hpp"

namespace kaeshi::impl {

class PlainTextReader {
 public:
  explicit PlainTextReader(TextStream& stream) : stream_(stream) {}

  // Takes at least one line. False if it held no record; throws Error if it held a bad one.
  bool read(Record& record);
  // Tells it that a record of another format was read.
  void sawGame();
  // Whether a Zebra script's end marker has been read.
  [[nodiscard]] bool ended() const { return ended_; }

 private:
  enum class Previous : std::uint8_t { Nothing, Position, Game };
  enum class Join : std::uint8_t { Continues, StartsAnew, Ambiguous };

  struct Line {
    std::string text;      // folded, trimmed and without its comment
    std::size_t size = 0;  // in the stream, with its line end
    bool tooLong = false;
  };

  struct BoardLines {
    CellRun run;
    std::size_t end = 0;
    int rows = 1;
    bool even = true;        // the rows have one length
    bool overflows = false;  // the next line has more cells than are missing
  };

  struct FollowingMoves {
    MoveLine line;
    std::size_t end = 0;
    bool afterGap = false;
  };

  Line lineAt(std::size_t offset);
  std::optional<FollowingMoves> movesAt(std::size_t offset);
  void requireTitle(const Line& line);
  BoardLines boardLines(const Line& first);
  bool readBoard(Record& record, const Line& first);
  void readWrapped(Game& game, MoveLine line, bool wrapped);
  Join joinOf(const Game& game, const FollowingMoves& next, bool wrapped);
  Join joinByLaterLines(Board continued, Board fresh, std::size_t offset);
  void skipRestOfBadGame(Bitboard written, bool wrapped);

  TextStream& stream_;
  Previous previous_ = Previous::Nothing;
  bool titleAllowed_ = true;
  bool oneGameALine_ = false;
  bool ended_ = false;
};

}  // namespace kaeshi::impl
