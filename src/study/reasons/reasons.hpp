#pragma once

// Why one move is worse than another: facts that hold for one line and not for the other. No score
// plays a part in them. docs/reasons.md defines each kind.

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "core/board.hpp"

namespace kaeshi::impl {

enum class ReasonKind : std::uint8_t {
  CornerGiven,
  CornerMissed,
  Wedge,
  EdgeLost,
  UnbalancedEdge,
  Diagonal,
  Mobility,
  Wall,
  Tempo,
  QuietMove,
  Parity,
  Access,
  StableDiscs,
};

// As in JSON and on the command line, in the order of ReasonKind.
std::span<const std::string_view> reasonNames();
std::string_view reasonName(ReasonKind kind);
std::optional<ReasonKind> parseReasonName(std::string_view name);

struct Reason {
  ReasonKind kind;
  Message sentence;
  // They are best seen `after` so many entries of the played line, or of the better one.
  Bitboard squares = 0;
  bool inPlayedLine = true;
  int after = 0;
};

// At most two, the more telling first. None means that it is a matter of calculation. Both lines
// are legal from `board`, start with a square, and include their passes.
std::vector<Reason> reasonsFor(const Board& board, std::span<const Square> played,
                               std::span<const Square> better);

}  // namespace kaeshi::impl
