#pragma once

#include "archive/position_index.hpp"
#include "formats/stream_writer.hpp"

namespace kaeshi::impl {

struct ExportReport {
  std::int64_t written = 0;
  // What the format could not hold.
  std::vector<Message> warnings{};
};

// Writes imported games as one file.
ExportReport exportGames(Database& database, std::span<const GameId> ids, GameFormat format,
                         const ByteSink& out);

}  // namespace kaeshi::impl
