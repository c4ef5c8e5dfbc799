#include "cli/common/game_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <memory>
#include <numeric>

#include "base/text.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "study/annotate.hpp"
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

std::string lineOf(const Game& game, NodeId end) {
  return toString(game.start()) + transcriptTo(game, end);
}

std::vector<NodeId> endsOf(const Game& game, Growth growth) {
  if (growth == Growth::None) return {game.last()};
  std::vector<NodeId> all(game.size());
  std::iota(all.begin(), all.end(), kRoot);
  return all;
}

// What tells games of one line apart. A review's notes do not, since each review gives others.
struct Particulars {
  std::string black;
  std::string white;
  std::set<std::string> notes;

  explicit Particulars(const Game& game)
      : black(game.info.black.name), white(game.info.white.name), notes(usersNotes(game)) {}

  [[nodiscard]] bool keepsAllOf(const Particulars& old) const {
    return (old.black.empty() || old.black == black) && (old.white.empty() || old.white == white) &&
           std::ranges::includes(notes, old.notes);
  }
};

bool holdsOtherGames(const OutputFile& file, const std::string& games, Growth growth) {
  std::multimap<std::string, std::shared_ptr<const Particulars>> coming;
  GameReader next = GameReader::fromBytes(games);
  while (const std::optional<Record> record = next.next()) {
    const Game& game = record->game;
    const auto particulars = std::make_shared<const Particulars>(game);
    for (const NodeId id : endsOf(game, growth)) coming.emplace(lineOf(game, id), particulars);
  }
  GameReader present(openFileSource(file.target()));
  while (const std::optional<Record> record = present.next()) {
    if (!record->ok()) return true;
    const Game& game = record->game;
    const auto [first, last] = coming.equal_range(lineOf(game, game.last()));
    const Particulars old(game);
    const auto same =
        std::find_if(first, last, [&](const auto& entry) { return entry.second->keepsAllOf(old); });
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
    fmt::print(stderr, "kaeshi: {} held other games or notes, which are kept in {}\n",
               printable(file.path().string()), printable(file.backUp().string()));
  }
  file.replace(games);
}

}  // namespace kaeshi::impl
