#pragma once

// The one routine that turns a written move into a played one.

#include <optional>
#include <string_view>

#include "base/message.hpp"
#include "core/board.hpp"

namespace kaeshi::impl {

struct ReplayStep {
  Board board;               // after the move
  bool passedFirst = false;  // a forced pass was not written, and came before the move
};

// Plays a square or kPass. `side` is who the record says is moving, if it says. Throws Error,
// naming the move, its `number` unless that is 0, and the legal moves.
ReplayStep replayMove(const Board& board, Square move, std::optional<Color> side = {},
                      int number = 0);
// The same, with nothing for an illegal move.
std::optional<ReplayStep> tryMove(const Board& board, Square move, std::optional<Color> side = {});

// A square, or kPass for pass, pa, ps, -, -- and @@@@, in any case.
std::optional<Square> parseMove(std::string_view name);

// "Black" or "White".
std::string_view colorTitle(Color color);
// The same, as the value of a message.
Message colorMessage(Color color);

// As in JSON and on the command line.
constexpr std::string_view colorName(Color color) {
  return color == Color::Black ? "black" : "white";
}

constexpr std::optional<Color> parseColorName(std::string_view name) {
  if (name == colorName(Color::Black)) return Color::Black;
  if (name == colorName(Color::White)) return Color::White;
  return std::nullopt;
}

}  // namespace kaeshi::impl
