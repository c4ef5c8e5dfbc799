#include <fmt/core.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/archive/archive_flags.hpp"
#include "cli/common/search_output.hpp"
#include "practice/recovery.hpp"
#include "practice/status_json.hpp"

namespace kaeshi::impl {
namespace {

struct BinFlags {
  std::optional<int> number;
  ArchiveFlags archive;
};

std::string binnedItemText(const nlohmann::json& entry) {
  const nlohmann::json& item = entry["item"];
  if (item.is_null()) return "(damaged)";
  const auto text = [&item](const char* key, const std::string& otherwise) {
    const std::string value = item[key];
    return value.empty() ? otherwise : printable(value);
  };
  if (entry["kind"] == "import") return importText(item);
  if (entry["kind"] == "game") {
    return text("title", text("black", "Black") + " - " + text("white", "White")) +
           (entry["replaced"] ? " (earlier version)" : "");
  }
  std::string moves;
  for (const nlohmann::json& move : item["moves"]) moves += move.get<std::string>();
  return text("name", moves);
}

ExitStatus runListBin(const BinFlags& flags) {
  Database database = flags.archive.open(Intent::Read);
  for (const BinEntry& entry : binEntries(database)) {
    const nlohmann::json json = binEntryJson(database, entry);
    printResultLine(flags.archive.json
                        ? json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)
                        : fmt::format("{:7}  {}  {:6}  {}", entry.id, dayText(entry.deletedAt),
                                      json["kind"].get<std::string>(), binnedItemText(json)));
  }
  return ExitStatus::Done;
}

ExitStatus runRestore(const BinFlags& flags) {
  Database database = flags.archive.open(Intent::Write);
  restoreFromBin(database, flags.number.value_or(0));
  return ExitStatus::Done;
}

ExitStatus runEmptyBin(const BinFlags& flags) {
  Database database = flags.archive.open(Intent::Write);
  if (flags.number) {
    eraseFromBin(database, *flags.number);
  } else {
    emptyBin(database);
  }
  return ExitStatus::Done;
}

}  // namespace

std::string dayText(std::int64_t unixSeconds) {
  using namespace std::chrono;
  const year_month_day date(floor<days>(sys_seconds(seconds(unixSeconds))));
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::string importText(const nlohmann::json& import) {
  const std::int64_t files = import["files"];
  const std::int64_t games = import["games"];
  std::string source = printable(import["name"].get<std::string>());
  if (source.empty()) source = files == 0 ? "earlier imports" : "text";
  if (files > 1) source += fmt::format(" and {} more", files - 1);
  return fmt::format("{}: {} {}", source, games, games == 1 ? "game" : "games");
}

void sayMovedToBin(std::int64_t entry) {
  fmt::print(stderr, "Moved to the bin; `kaeshi archive restore {}` brings it back.\n", entry);
}

void addBinCommands(Command& archive) {
  auto flags = std::make_shared<BinFlags>();
  Command list = archive.subcommand("bin", "List the deleted games, lines and imports");
  flags->archive.addTo(list);
  list.action([flags] { return runListBin(*flags); });

  Command restore = archive.subcommand("restore", "Bring something back from the bin");
  restore.option("NUMBER", flags->number, "Its number in `archive bin`").required();
  flags->archive.addTo(restore, false);
  restore.action([flags] { return runRestore(*flags); });

  Command erase = archive.subcommand("empty-bin", "Erase what is in the bin, for good");
  erase.option("NUMBER", flags->number, "Only this item of `archive bin`");
  flags->archive.addTo(erase, false);
  erase.action([flags] { return runEmptyBin(*flags); });
}

}  // namespace kaeshi::impl
