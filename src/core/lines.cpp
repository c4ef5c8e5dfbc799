#include "core/lines.hpp"

namespace kaeshi::impl {

// Either side may fill any empty cell, since the move may be legal through another line. Fuller
// edges are worked out first.
constexpr std::array<std::uint8_t, 65536> kStableEdges = [] {
  std::array<std::uint8_t, 65536> stable{};
  for (int occupied = 255; occupied >= 0; --occupied) {
    const auto cells = static_cast<unsigned>(occupied);
    for (unsigned mine = cells; mine != 0; mine = (mine - 1) & cells) {
      const unsigned theirs = cells ^ mine;
      unsigned kept = mine;
      for (int place = 0; place < 8 && kept != 0; ++place) {
        const unsigned placed = 1U << place;
        if ((cells & placed) != 0) continue;
        const unsigned won = flipsInLine(mine, theirs, place);
        const unsigned lost = flipsInLine(theirs, mine, place);
        kept &= stable[(mine | won | placed) * 256 + (theirs ^ won)];
        kept &= stable[(mine ^ lost) * 256 + (theirs | lost | placed)];
      }
      stable[mine * 256 + theirs] = static_cast<std::uint8_t>(kept);
    }
  }
  return stable;
}();

}  // namespace kaeshi::impl
