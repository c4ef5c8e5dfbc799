#pragma once

// A table's row, a link's query, labelled lines and a flat JSON object all say the same thing:
// values with labels. This is where they become a game.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/board_text.hpp"
#include "formats/reader.hpp"

namespace kaeshi::impl {

enum class Label : std::uint8_t {
  Moves,
  Board,
  Side,   // to move on that board
  Score,  // of that board, or a game's result
  Name,   // of a line or a position
  Comment,
  Black,
  White,
  BlackRating,
  WhiteRating,
  BlackDiscs,
  WhiteDiscs,
  Result,
  Winner,
  Event,
  Variant,
  Round,
  Site,
  Year,
  Date,
  Time
};

// Case, spaces and punctuation make no difference: "Black disks", "black_disks".
std::optional<Label> labelOf(std::string_view text);

// How many moves the text starts with, if the first is a game's first move.
std::size_t openingMovesIn(std::string_view text);
// Whether the text starts with a board's 64 cells.
bool holdsWholeBoard(std::string_view text);

// Makes the record's game a board. Returns the text that follows it, or ";" if that was its score
// or OBF's. Throws Error for a bad board.
std::string readBoardAndScores(CellRun run, Record& record);

class LabelledValues {
 public:
  // A value that is empty, or "?", counts as absent.
  void add(Label label, std::string_view value);
  // With the label as written. If it is unknown or empty, the text may still be moves or a board.
  void add(std::string_view written, std::string_view text);

  [[nodiscard]] bool empty() const { return known_.empty() && others_.empty(); }
  [[nodiscard]] bool has(Label label) const { return known_.contains(label); }
  // Empty if it is absent.
  std::string take(Label label);

  // Looks among the unknown labels if it must.
  bool findGame();
  // Takes the board and the moves. Throws Error if they are bad.
  void readGame(Record& record);
  // Takes the rest, and warns of what it leaves out. Throws Error for another game's variant.
  void describe(Record& record);
  // Takes everything, with a warning.
  void leaveOut(Record& record);

 private:
  struct Value {
    std::string label;  // as written
    std::string text;
  };

  void put(Label label, Value value);
  void readPlayers(GameInfo& info);
  void readResult(Record& record);

  std::map<Label, Value> known_;
  std::vector<Value> others_;
};

}  // namespace kaeshi::impl
