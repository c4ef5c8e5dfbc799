#include "study/player_summary.hpp"

#include <algorithm>

#include "game/replay.hpp"

namespace kaeshi::impl {

void PlayerSummary::add(const Game& game, const Review& review) {
  const std::optional<GameResult> result = game.result();
  for (const Color side : {Color::Black, Color::White}) {
    std::string name = (side == Color::Black ? game.info.black : game.info.white).name;
    if (name.empty()) name = "(" + std::string(colorTitle(side)) + ")";
    PlayerRecord& record = byName_[name];
    record.name = name;
    ++record.games;
    if (result) {
      record.wins += static_cast<int>(result->winner == side);
      record.draws += static_cast<int>(!result->winner);
      record.losses += static_cast<int>(result->winner == other(side));
    }
    record.discsLost += review.lossOf(side);
    for (const ReviewedMove& move : review.moves) {
      if (move.side() == side && move.verdict() == MoveVerdict::Blunder) ++record.blunders;
    }
  }
}

std::vector<PlayerRecord> PlayerSummary::players() const {
  std::vector<PlayerRecord> records;
  records.reserve(byName_.size());
  for (const auto& [name, record] : byName_) records.push_back(record);
  std::ranges::stable_sort(records, {}, &PlayerRecord::discsLostPerGame);
  return records;
}

}  // namespace kaeshi::impl
