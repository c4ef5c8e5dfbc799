#pragma once

// What the archive's commands share.

#include <nlohmann/json_fwd.hpp>

#include "archive/archive_file.hpp"
#include "cli/common/command_line.hpp"
#include "game/game.hpp"

namespace kaeshi::impl {

struct ArchiveFlags {
  std::string file;
  bool json = false;

  void addTo(Command& command, bool withJson = true);
  // Throws Error if no file was given and the user has no data folder.
  [[nodiscard]] std::filesystem::path path() const;
  // Says so on stderr if there is nothing to read.
  [[nodiscard]] Database open(Intent intent) const;
};

// "    12  2025  Ann (Black) vs Bob (White): Black wins 36-28; World Championship"
std::string archiveListLine(std::int64_t number, const Game& game);

// "2025-03-01", in UTC.
std::string dayText(std::int64_t unixSeconds);
// "a.wtb and 2 more: 310 games", from importJson.
std::string importText(const nlohmann::json& import);
// On stderr, with the way back.
void sayMovedToBin(std::int64_t entry);

void addImportCommands(Command& archive);
void addSavedGameCommands(Command& archive);
void addReviewAllCommand(Command& archive);
void addReportCommand(Command& archive);
void addBinCommands(Command& archive);

}  // namespace kaeshi::impl
