#include "cli/common/game_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

#include "base/text.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "system/file_source.hpp"

namespace kaeshi::impl {
namespace {

bool startsWithGames(std::string_view head) {
  if (contentOf(head) != Content::Other) return false;
  // GGF, SGF and PGN are known by their start, even where the only game is torn.
  const std::string_view text = trimmed(head);
  if (text.empty() || text.starts_with("(;") || text.starts_with("[Event ")) return true;
  GameReader reader = GameReader::fromBytes(std::string(head));
  while (const std::optional<Record> record = reader.next()) {
    if (record->ok()) return true;
  }
  return false;
}

// Notes and variations are left out, since each review of a game gives it others.
std::string lineOf(const Game& game, NodeId end) {
  return toString(game.start()) + transcriptTo(game, end);
}

std::vector<NodeId> endsOf(const Game& game, Growth growth) {
  if (growth == Growth::None) return {game.last()};
  std::vector<NodeId> all(game.size());
  std::iota(all.begin(), all.end(), kRoot);
  return all;
}

using PlayerNames = std::array<std::string, 2>;

bool namesAgree(const GameInfo& old, const PlayerNames& names) {
  return (old.black.name.empty() || old.black.name == names[0]) &&
         (old.white.name.empty() || old.white.name == names[1]);
}

bool holdsOtherGames(const OutputFile& file, const std::string& games, Growth growth) {
  std::multimap<std::string, PlayerNames> coming;
  GameReader next = GameReader::fromBytes(games);
  while (const std::optional<Record> record = next.next()) {
    const Game& game = record->game;
    for (const NodeId id : endsOf(game, growth)) {
      coming.emplace(lineOf(game, id), PlayerNames{game.info.black.name, game.info.white.name});
    }
  }
  GameReader present(openFileSource(file.target()));
  while (const std::optional<Record> record = present.next()) {
    if (!record->ok()) return true;
    const Game& game = record->game;
    const auto [first, last] = coming.equal_range(lineOf(game, game.last()));
    const auto same = std::find_if(
        first, last, [&](const auto& entry) { return namesAgree(game.info, entry.second); });
    if (same == last) return true;
    coming.erase(same);
  }
  return false;
}

}  // namespace

OutputKind gamesKind() { return {"games", startsWithGames}; }

OutputKind gameLinesKind() {
  // WTHOR and UTF-16 have zero bytes.
  return {"games as plain text", [](std::string_view head) {
            return head.find('\0') == std::string_view::npos && startsWithGames(head);
          }};
}

void replaceGames(const OutputFile& file, const std::string& games, Growth growth) {
  if (file.holdsAnything() && holdsOtherGames(file, games, growth)) {
    fmt::print(stderr, "kaeshi: {} held other games, which are kept in {}\n",
               printable(file.path().string()), printable(file.backUp().string()));
  }
  file.replace(games);
}

}  // namespace kaeshi::impl
