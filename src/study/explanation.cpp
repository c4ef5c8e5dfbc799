#include "study/explanation.hpp"

#include "study/wording.hpp"

namespace kaeshi::impl {

std::vector<Square> playedLine(const ReviewedMove& move) {
  std::vector<Square> line{move.move};
  line.insert(line.end(), move.refutation.begin(), move.refutation.end());
  return line;
}

std::vector<Reason> reasonsFor(const ReviewedMove& move) {
  if (!isMarked(move)) return {};
  return reasonsFor(move.before, playedLine(move), move.bestLine);
}

std::vector<std::string> whyTexts(const ReviewedMove& move) {
  constexpr std::size_t kCalculatedMoves = 8;
  std::vector<std::string> texts;
  for (const Reason& reason : reasonsFor(move)) texts.push_back(reason.sentence.english());
  if (texts.empty() && isMarked(move)) {
    texts.push_back("A matter of calculation: " + lineText(playedLine(move), kCalculatedMoves) +
                    ".");
  }
  return texts;
}

}  // namespace kaeshi::impl
