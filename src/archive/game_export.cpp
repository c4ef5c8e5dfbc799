#include "archive/game_export.hpp"

#include "archive/codes.hpp"
#include "archive/game_rows.hpp"
#include "formats/stream_writer.hpp"

namespace kaeshi::impl {

ExportReport exportGames(Database& database, std::span<const GameId> ids, GameFormat format,
                         const ByteSink& out) {
  GameLoader loader(database);
  GameStreamWriter writer(format, out);
  ExportReport report;
  // By their English, since a Message has no order.
  std::map<std::string, std::pair<Message, std::int64_t>> gamesWarnedOf;
  const auto warn = [&gamesWarnedOf](const Message& warning) {
    ++gamesWarnedOf.try_emplace(warning.english(), warning, 0).first->second.second;
  };
  for (const GameId id : ids) {
    const Game game = loader.load(id);
    if (const std::optional<Message> refusal = writer.write(game)) {
      warn(*refusal);
      continue;
    }
    ++report.written;
    for (const Message& warning : writeWarnings(game, format)) warn(warning);
  }
  report.warnings = writer.finish();
  for (const auto& [english, counted] : gamesWarnedOf) {
    const auto& [warning, games] = counted;
    report.warnings.push_back(games == 1 ? Message(codes::kOfOneGame, warning)
                                         : Message(codes::kOfManyGames, warning, games));
  }
  return report;
}

}  // namespace kaeshi::impl
