#include "cli/common/game_file.hpp"

#include <fmt/core.h>

#include <set>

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
std::string identityOf(const Game& game, NodeId end) {
  return fmt::format("{}\n{}\n{}\n{}", toString(game.start()), transcriptTo(game, end),
                     game.info.black.name, game.info.white.name);
}

bool holdsOtherGames(const OutputFile& file, const std::string& games, Growth growth) {
  std::multiset<std::string> coming;
  GameReader next = GameReader::fromBytes(games);
  while (const std::optional<Record> record = next.next()) {
    const Game& game = record->game;
    for (NodeId id = kRoot; id < game.size(); ++id) {
      if (id == game.last() || growth == Growth::Expected) coming.insert(identityOf(game, id));
    }
  }
  GameReader present(openFileSource(file.target()));
  while (const std::optional<Record> record = present.next()) {
    if (!record->ok() || !coming.extract(identityOf(record->game, record->game.last()))) {
      return true;
    }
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
