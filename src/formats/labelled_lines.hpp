#pragma once

// "Black: Ann", above or below the moves.

#include <string>
#include <vector>

#include "formats/labels.hpp"
#include "formats/text_stream.hpp"

namespace kaeshi::impl {

// Such lines that follow each other, up to one that repeats a label or holds the moves.
struct LabelledLines {
  struct Entry {
    std::string label;
    std::string value;
    std::size_t lineEnd = 0;  // in the stream
  };

  std::vector<Entry> entries;

  [[nodiscard]] std::size_t end() const { return entries.empty() ? 0 : entries.back().lineEnd; }
  [[nodiscard]] bool repeats(const LabelledValues& values) const;
  [[nodiscard]] bool holdsGame() const;
  void addTo(LabelledValues& values) const;
};

// Empty unless one of the labels is known.
LabelledLines labelledLinesAt(TextStream& stream, std::size_t offset);
// Those at the start of the stream that tell of the game before them, rather than of the next.
// `above` has the values that stood above that game, and `namesStandAbove` says whether players
// were named above any.
LabelledLines labelledLinesBelow(TextStream& stream, const LabelledValues& above,
                                 bool namesStandAbove);

}  // namespace kaeshi::impl
