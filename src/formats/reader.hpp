#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/byte_source.hpp"
#include "base/message.hpp"
#include "game/game.hpp"

namespace kaeshi::impl {

// A score that a problem file gives to a move, or with kNoMove to the board, for the side to move.
struct ExpectedScore {
  Square move = kNoMove;
  int score = 0;

  bool operator==(const ExpectedScore&) const = default;
};

// One game or position of the input. A position is a game without moves.
struct Record {
  Game game;
  std::vector<ExpectedScore> expected;  // from OBF, in the file's order
  std::int64_t number = 0;              // from 1, bad records included; 0 for the input as a whole
  std::int64_t line = 0;                // from 1; 0 in a binary file
  std::optional<Message> error;         // why there is no game
  std::vector<Message> warnings;        // of what was guessed or left out; each comes once an input
  std::string name;                     // of the line or position; it also opens the game's comment
  std::optional<NodeId> shown;          // the position that a link points at

  [[nodiscard]] bool ok() const { return !error; }
  // "line 12, game 3"
  [[nodiscard]] std::string place() const;
  // The error of a bad record, with its place.
  [[nodiscard]] Message message() const;
};

// The contents of WTHOR's .JOU and .TRN files; empty where there is none.
struct WthorNameFiles {
  std::string players{};
  std::string tournaments{};
};

// Streams the games of one input, finding its format and encoding from the content.
class GameReader {
 public:
  // A WTHOR file takes its names from the .JOU and .TRN files `beside` it.
  // `encoding` is that of a text, if the user has stated it.
  explicit GameReader(ByteSource source, FileByName beside = {}, std::string encoding = {});
  static GameReader fromBytes(std::string bytes, WthorNameFiles names = {},
                              std::string encoding = {});
  ~GameReader();
  GameReader(GameReader&&) noexcept;
  GameReader& operator=(GameReader&&) noexcept;

  // Never throws for bad content: a bad record comes with its error, and reading goes on after it.
  // An input that holds nothing gives one bad record.
  std::optional<Record> next();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

// The one game or position in `bytes`. Throws Error if it is bad, or if there are more.
Record readRecord(std::string_view bytes, std::string encoding = {});
inline Game readGame(std::string_view bytes) { return readRecord(bytes).game; }

}  // namespace kaeshi::impl
