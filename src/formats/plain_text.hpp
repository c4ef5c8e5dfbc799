#pragma once

// The formats whose records have no brackets. It asks the readers of tables, links, grids and
// labelled lines in turn, and then tells board strings, transcripts and titles apart.

#include <optional>
#include <string>

#include "formats/labels.hpp"
#include "formats/reader.hpp"
#include "formats/table.hpp"
#include "formats/title.hpp"
#include "formats/wrapped_moves.hpp"

namespace kaeshi::impl {

class PlainTextReader {
 public:
  explicit PlainTextReader(TextStream& stream) : stream_(stream), table_(stream), moves_(stream) {}

  // Takes at least one line. False if it held no record; throws Error if it held a bad one.
  bool read(Record& record);
  // Tells it that a record of another format comes next.
  void sawOtherFormat(Record& record);
  // Whether a Zebra script's end marker has been read.
  [[nodiscard]] bool ended() const { return ended_; }
  // At the end of the input: what is wrong with the lines that have led to no record.
  [[nodiscard]] std::optional<Message> faultAtEnd() const;

 private:
  enum class Previous : std::uint8_t { Nothing, Position, Game };

  // Nothing if the line is not theirs; otherwise as read().
  std::optional<bool> readShape(const TextLine& line, Record& record);
  bool readRow(TableRow row, Record& record);
  bool readLinkIn(const TextLine& line, Record& record);
  bool readLongLink(Record& record);
  bool readGrid(Record& record);
  std::optional<bool> readLabelledLines(Record& record);
  bool readBoardString(const TextLine& first, Record& record);
  bool readTranscript(const TextLine& line, Record& record);

  void refuseBareNumbers(const TextLine& first);
  void requireTitle(const TextLine& line);
  void keepTitle(std::optional<Title> title, Record& record);
  void takeTitleBelow();
  LabelledValues begin(Previous kind);
  void finishBoard(const CellRun& run, bool wrapped, Record& record);
  // Returns what follows the last move.
  LabelledValues playMoves(MoveLine line, bool wrapped, Record& record);
  // Adds what stands above the record, below it, and beside it on its own lines.
  void finish(LabelledValues above, LabelledValues beside, Record& record);

  TextStream& stream_;
  TableReader table_;
  WrappedMoveReader moves_;
  LabelledValues above_;  // for the next record
  std::optional<Title> nextTitle_;
  std::optional<Title> title_;  // of the record being read
  bool titlesStandAbove_ = false;
  Previous previous_ = Previous::Nothing;
  bool titleAllowed_ = true;
  bool skipsText_ = false;  // one message has been given for all of it, up to the next record
  bool sawLabels_ = false;
  bool namesStandAbove_ = false;
  bool sawEmptyLink_ = false;
  bool answeredEarly_ = false;  // before the line below the last record had arrived
  bool ended_ = false;
};

}  // namespace kaeshi::impl
