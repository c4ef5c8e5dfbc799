#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

constexpr Code kBlackSide{"game.black", "Black"};
constexpr Code kWhiteSide{"game.white", "White"};

constexpr Code kIllegalMove{"game.illegal_move", "move {0} ({1}) is illegal: {2}"};
constexpr Code kIllegalUnnumberedMove{"game.illegal_unnumbered_move", "{0} is illegal: {1}"};
// The move in those two, where it is more than a square.
constexpr Code kMoveOfSide{"game.move_of_side", "{0}'s {1}"};
constexpr Code kMoveOffBoard{"game.off_board", "off the board"};
// Their cause.
constexpr Code kNoMovesLeft{"game.over", "the game is over"};
constexpr Code kSideCanPlay{"game.can_play", "{0} can play {1}"};
constexpr Code kSideMustPass{"game.must_pass", "{0} must pass, and then {1} can play {2}"};

}  // namespace kaeshi::impl::codes
