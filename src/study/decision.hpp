#pragma once

// Where a game was decided. What it says always agrees with the game's result.

#include "study/review.hpp"

namespace kaeshi::impl {

// How a position stands for one side, komi counted.
enum class Standing : std::uint8_t {
  Loss,
  Behind,  // an estimate below zero by more than its error, but not clearly lost
  Level,   // an estimate within its error of zero
  Draw,    // proved
  Win,
};

enum class DecisionKind : std::uint8_t {
  Level,      // a draw or an unfinished game, which no move decided
  Move,       // a marked move lost the game, or let a win become a draw
  Gradual,    // it slipped away without such a move
  FromStart,  // the loser was behind from the start, or from the end of the dealt moves
  OffBoard,   // the last position does not explain the result, as when a flag falls
};

struct Decision {
  DecisionKind kind = DecisionKind::Level;
  // Who lost, trails in an unfinished game, or did not win a won game.
  std::optional<Color> side{};
  // The deciding move; in a gradual loss, the costliest on the way.
  std::optional<int> ply{};
  // The first and the last move of a gradual loss.
  std::optional<int> firstPly{};
  std::optional<int> lastPly{};
  // For `side`, around the deciding move. Off the board, `after` is of the last position.
  std::optional<Standing> before{};
  std::optional<Standing> after{};
};

// Of the position after `ply`.
Standing standingAt(const Review& review, int ply, Color side);
Decision decisionOf(const Review& review);
// The last ply after which `side` was clearly winning.
std::optional<int> lastClearWin(const Review& review, Color side);
// The costliest move by which that win went, in a game that `side` did not win.
std::optional<int> winThrownAway(const Review& review, Color side);

// "loss", "behind", "level", "draw" or "win".
std::string_view standingName(Standing standing);
// "level", "move", "gradual", "from_start" or "off_board".
std::string_view decisionName(DecisionKind kind);

}  // namespace kaeshi::impl
