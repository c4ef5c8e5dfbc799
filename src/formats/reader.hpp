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

// A score that a problem file gives to a move, for the side to move.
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
  std::vector<Message> warnings;        // about the input as a whole; each comes once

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
  explicit GameReader(ByteSource source, FileByName beside = {});
  static GameReader fromBytes(std::string bytes, WthorNameFiles names = {});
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
Game readGame(std::string_view bytes);

}  // namespace kaeshi::impl
