#include "server/encoding.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "formats/writer.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

Json movesJson(std::span<const Square> moves) {
  Json names = Json::array();
  for (const Square move : moves) names.push_back(moveName(move));
  return names;
}

Json squaresJson(Bitboard set) {
  Json names = Json::array();
  for (const Square square : SquaresOf(set)) names.push_back(moveName(square));
  return names;
}

Json gameJson(const Game& game) { return Json::parse(writeGame(game, GameFormat::Json)); }

Json searchJson(const Result& result) {
  constexpr std::array kProofNames{"estimate", "selective", "outcome", "exact"};
  Json lines = Json::array();
  for (const Line& line : result.lines) {
    if (line.move == kNoMove) continue;
    lines.push_back({{"move", moveName(line.move)},
                     {"score", roundToTenth(line.score)},
                     {"proof", kProofNames.at(static_cast<std::size_t>(line.proof))},
                     {"depth", line.depth},
                     {"confidence", line.confidence},
                     {"pv", movesJson(line.pv)}});
  }
  return {{"lines", lines}, {"nodes", result.nodes}, {"seconds", result.seconds}};
}

}  // namespace kaeshi::impl
