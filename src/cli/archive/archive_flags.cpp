#include "cli/archive/archive_flags.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "study/wording.hpp"
#include "system/data_folder.hpp"
#include "system/output_file.hpp"

namespace kaeshi::impl {

void ArchiveFlags::addTo(Command& command, bool withJson) {
  command.option("--db", file, "The archive (default: archive.db in your data folder)")
      .valueName("FILE");
  if (withJson) command.flag("--json", json, "Print JSON Lines");
}

std::filesystem::path ArchiveFlags::path() const {
  return file.empty() ? userDataFolder() / "archive.db" : std::filesystem::path(file);
}

Database ArchiveFlags::open(Intent intent) const {
  ArchiveFile archive(path());
  if (intent == Intent::Read && !std::filesystem::exists(archive.path())) {
    fmt::print(stderr, "kaeshi: warning: there is no archive at {} yet\n",
               printable(archive.path().string()));
  }
  refuseInputAsStandardOutput(archive.path().string());
  if (intent == Intent::Write) refuseReadOnly(archive.path());
  return archive.open(intent);
}

std::string archiveListLine(std::int64_t number, const Game& game) {
  const GameInfo& info = game.info;
  return printable(fmt::format("{:7}  {:4}  {}: {}{}{}", number, info.date, playersText(info),
                               outcomeText(game), info.event.empty() ? "" : "; ", info.event));
}

}  // namespace kaeshi::impl
