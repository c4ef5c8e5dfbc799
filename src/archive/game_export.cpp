#include "archive/game_export.hpp"

#include <fmt/core.h>

#include "archive/game_rows.hpp"
#include "formats/stream_writer.hpp"

namespace kaeshi::impl {

ExportReport exportGames(Database& database, std::span<const GameId> ids, GameFormat format,
                         const ByteSink& out) {
  GameLoader loader(database);
  GameStreamWriter writer(format, out);
  ExportReport report;
  std::map<std::string, std::int64_t> gamesWarnedOf;
  for (const GameId id : ids) {
    const Game game = loader.load(id);
    if (const std::optional<Message> refusal = writer.write(game)) {
      ++gamesWarnedOf[refusal->english()];
      continue;
    }
    ++report.written;
    for (const Message& warning : writeWarnings(game, format)) ++gamesWarnedOf[warning.english()];
  }
  for (const Message& warning : writer.finish()) report.warnings.push_back(warning.english());
  for (const auto& [warning, games] : gamesWarnedOf) {
    report.warnings.push_back(fmt::format("{} ({} game{})", warning, games, games == 1 ? "" : "s"));
  }
  return report;
}

}  // namespace kaeshi::impl
