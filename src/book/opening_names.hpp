#pragma once

#include <span>
#include <string_view>

#include "game/game.hpp"

namespace kaeshi::impl {

struct OpeningName {
  std::string_view moves;  // one way to reach it, as a transcript
  std::string_view english;
  std::string_view japanese;
};

std::span<const OpeningName> openingNames();
// The name of this very position, in any orientation and by any order of moves; or null.
const OpeningName* openingAt(Position position);
// The last named position on the way to `node`; or null.
const OpeningName* openingOf(const Game& game, NodeId node);
// "Tiger (虎定石)"
std::string bothNames(const OpeningName& opening);

}  // namespace kaeshi::impl
