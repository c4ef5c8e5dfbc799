#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "archive/archive_json.hpp"
#include "archive/importer.hpp"
#include "archive/name_files.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/archive/archive_flags.hpp"
#include "cli/common/input.hpp"
#include "cli/common/search_output.hpp"
#include "formats/wthor.hpp"
#include "system/files_beside.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

struct ImportFlags {
  std::vector<std::string> inputs;
  std::string encoding;
  int number = 0;
  ArchiveFlags archive;
};

// A folder stands for its files. WTHOR's name files are read along with their games.
std::vector<std::string> inputsToImport(const std::vector<std::string>& arguments) {
  std::vector<std::string> inputs;
  for (const std::string& argument : arguments) {
    std::error_code notAPath;
    std::set<std::string> files;
    if (std::filesystem::is_directory(argument, notAPath)) {
      for (const auto& entry : std::filesystem::directory_iterator(argument)) {
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (entry.is_regular_file() && !hidden) files.insert(entry.path().string());
      }
    }
    if (files.empty()) files.insert(argument);
    inputs.insert(inputs.end(), files.begin(), files.end());
  }
  if (!std::ranges::all_of(inputs, isWthorNameFile)) std::erase_if(inputs, isWthorNameFile);
  return inputs;
}

// Returns how many records it rejected.
std::int64_t importInput(const std::string& argument, const std::string& encoding,
                         Importer& importer) {
  std::optional<Input> input;
  try {
    input.emplace(argument, encoding);
  } catch (const Error& error) {
    fmt::print(stderr, "kaeshi: {}\n", error.what());
    return 1;
  }
  StatusLine status;
  std::int64_t shown = 0;
  while (const std::optional<Record> record = input->next()) {
    if (const auto refusal = importer.add(record->game)) input->report(*record, refusal->english());
    const ImportCounts counts = importer.counts();
    if (counts.added + counts.duplicates == shown) continue;
    shown = counts.added + counts.duplicates;
    status.show(fmt::format("{} added, {} duplicates ", counts.added, counts.duplicates));
  }
  return input->reported();
}

// The app then has names for a game file that is dropped alone.
void keepNameFilesBeside(Database& database, const std::vector<std::string>& inputs) {
  const auto isWthor = [](const std::string& input) { return lowered(input).ends_with(".wtb"); };
  const auto games = std::ranges::find_if(inputs, isWthor);
  if (games == inputs.end()) return;
  const WthorNameFiles files = findWthorNameFiles(filesBeside(*games));
  for (const WthorList list : {WthorList::Players, WthorList::Tournaments}) {
    const std::string& bytes = list == WthorList::Players ? files.players : files.tournaments;
    // The reader has warned of a fault.
    if (bytes.empty() || WthorNames(list, bytes).fault()) continue;
    if (const std::optional<Message> warning = keepNameFile(database, list, bytes).warning) {
      fmt::print(stderr, "kaeshi: warning: {}: {}\n",
                 list == WthorList::Players ? "WTHOR.JOU" : "WTHOR.TRN", warning->english());
    }
  }
}

// Empty unless it is a file.
std::string fileNameOf(const std::string& input) {
  std::error_code notAPath;
  if (!std::filesystem::exists(input, notAPath)) return {};
  return std::filesystem::path(input).filename().string();
}

ExitStatus runImport(const ImportFlags& flags) {
  Database database = flags.archive.open(Intent::Write);
  const std::vector<std::string> inputs = inputsToImport(flags.inputs);
  Importer importer(database, {.name = fileNameOf(inputs.front()), .files = std::ssize(inputs)});
  std::int64_t rejected = 0;
  try {
    for (const std::string& input : inputs) {
      rejected += importInput(input, flags.encoding, importer);
    }
    importer.flush();
    keepNameFilesBeside(database, inputs);
  } catch (const Error& error) {
    throw Error(fmt::format("{}\nThe {} games added so far are kept; import again to go on.",
                            error.what(), importer.counts().added));
  }
  const auto [added, duplicates] = importer.counts();
  const nlohmann::ordered_json json = {
      {"added", added}, {"duplicates", duplicates}, {"rejected", rejected}};
  printResultLine(flags.archive.json
                      ? json.dump()
                      : fmt::format("Added: {}. Duplicates: {}. Rejected: {}. In the archive: {}.",
                                    added, duplicates, rejected, archivedGameCount(database)));
  return rejected == 0 ? ExitStatus::Done : ExitStatus::Failed;
}

ExitStatus runListImports(const ImportFlags& flags) {
  Database database = flags.archive.open(Intent::Read);
  for (const ImportId id : importIds(database)) {
    const nlohmann::json json = importJson(database, id);
    printResultLine(
        flags.archive.json
            ? json.dump()
            : fmt::format("{:7}  {}  {}", id, dayText(json["imported_at"]), importText(json)));
  }
  return ExitStatus::Done;
}

ExitStatus runUnimport(const ImportFlags& flags) {
  Database database = flags.archive.open(Intent::Write);
  const DeletedImport deleted = deleteImport(database, flags.number);
  fmt::print("Games removed: {}. Still here through another import: {}.\n", deleted.removed,
             deleted.stayed);
  sayMovedToBin(deleted.entry);
  return ExitStatus::Done;
}

}  // namespace

void addImportCommands(Command& archive) {
  auto flags = std::make_shared<ImportFlags>();
  Command command = archive.subcommand("import", "Add games to the archive");
  command.option("FILES", flags->inputs, "Files in any format, folders, or - for standard input")
      .required();
  addEncodingOption(command, flags->encoding);
  flags->archive.addTo(command);
  command.footer(
      "WTHOR, the archive of tournament games, is at\n"
      "https://www.ffothello.org/informatique/la-base-wthor/\n"
      "Keep its name files, WTHOR.JOU and WTHOR.TRN, beside the .wtb files.");
  command.action([flags] { return runImport(*flags); });

  Command list = archive.subcommand("imports", "List your imports, the latest first");
  flags->archive.addTo(list);
  list.action([flags] { return runListImports(*flags); });

  Command undo = archive.subcommand("unimport", "Move a whole import to the bin");
  undo.option("NUMBER", flags->number, "Its number in `archive imports`").required();
  flags->archive.addTo(undo, false);
  undo.action([flags] { return runUnimport(*flags); });
}

}  // namespace kaeshi::impl
