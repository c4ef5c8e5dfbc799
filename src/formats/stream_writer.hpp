#pragma once

#include <array>
#include <deque>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/writer.hpp"
#include "formats/wthor.hpp"

namespace kaeshi::impl {

// Takes the next bytes of a file. Throws Error if they cannot be written.
using ByteSink = std::function<void(std::string_view)>;

// Writes any number of games as one file. What the sink throws passes through.
class GameStreamWriter {
 public:
  GameStreamWriter(GameFormat format, ByteSink out) : format_(format), out_(std::move(out)) {}

  // Why the game was left out, or nothing.
  [[nodiscard]] std::optional<Message> write(const Game& game);
  // Completes the file, and says what the games lost by sharing it.
  std::vector<Message> finish();

 private:
  GameFormat format_;
  ByteSink out_;
  WthorEncoder wthor_;
  // WTHOR's games wait here until their header is known.
  std::deque<std::array<char, kWthorGameBytes>> waiting_;
};

}  // namespace kaeshi::impl
