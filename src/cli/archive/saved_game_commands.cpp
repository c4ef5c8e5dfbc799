#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "archive/archive_json.hpp"
#include "archive/codes.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/archive/archive_flags.hpp"
#include "cli/common/game_output.hpp"
#include "cli/common/input.hpp"
#include "cli/common/search_output.hpp"
#include "formats/stream_writer.hpp"
#include "study/annotate.hpp"

namespace kaeshi::impl {
namespace {

// Each commit waits for the disk.
constexpr std::size_t kGamesSavedTogether = 256;

struct SavedGameFlags {
  std::string input;
  std::string encoding;
  std::string title;
  int number = 0;
  std::string format = "json";
  bool withReview = false;
  ArchiveFlags archive;
};

void printSavedGame(const SavedGame& saved, bool json) {
  const std::string title = saved.title.empty() ? "" : " - " + printable(saved.title);
  printResultLine(json ? savedSummaryJson(saved).dump()
                       : archiveListLine(saved.id, saved.game) + title);
}

std::vector<Record> nextRecords(Input& input, std::size_t most) {
  std::vector<Record> records;
  while (records.size() < most) {
    std::optional<Record> record = input.next();
    if (!record) break;
    records.push_back(std::move(*record));
  }
  return records;
}

std::vector<SavedGame> saveTogether(Database& database, std::span<const Record> records,
                                    const std::string& title, Input& input) {
  std::vector<SavedGame> saved;
  Transaction transaction(database);
  for (const Record& record : records) {
    try {
      saved.push_back(loadSavedGame(database, saveGame(database, {0, title, 0, record.game, {}})));
    } catch (const Error& error) {
      if (!error.message().is(codes::kTooLargeToStore)) throw;
      input.report(record, error.what());
    }
  }
  transaction.commit();
  return saved;
}

ExitStatus runSave(const SavedGameFlags& flags) {
  Input input(flags.input, flags.encoding);
  Database database = flags.archive.open(Intent::Write);
  // Whoever writes to a pipe may be waiting for each answer.
  std::error_code notAPath;
  const std::size_t batch =
      std::filesystem::is_regular_file(flags.input, notAPath) ? kGamesSavedTogether : 1;
  while (true) {
    const std::vector<Record> records = nextRecords(input, batch);
    if (records.empty()) return input.status();
    for (const SavedGame& saved : saveTogether(database, records, flags.title, input)) {
      printSavedGame(saved, flags.archive.json);
    }
  }
}

ExitStatus runListSaved(const SavedGameFlags& flags) {
  Database database = flags.archive.open(Intent::Read);
  for (const std::int64_t id : savedGameIds(database)) {
    printSavedGame(loadSavedGame(database, id), flags.archive.json);
  }
  return ExitStatus::Done;
}

ExitStatus runOpenSaved(const SavedGameFlags& flags) {
  const GameFormat format = parseGameFormat(flags.format).value_or(GameFormat::Json);
  if (refusesBinaryOnTerminal(format)) return ExitStatus::WrongUsage;
  Database database = flags.archive.open(Intent::Read);
  SavedGame saved = loadSavedGame(database, flags.number);
  if (flags.withReview) {
    if (!saved.review) throw Error("this game has no review yet; see `kaeshi archive review`");
    saved.game = annotated(saved.game, *saved.review);
  }
  GameStreamWriter writer(format, printGames);
  if (const std::optional<Message> refusal = writer.write(saved.game)) throw Error(*refusal);
  writer.finish();
  for (const Message& warning : writeWarnings(saved.game, format)) {
    fmt::print(stderr, "kaeshi: warning: {}\n", warning.english());
  }
  return ExitStatus::Done;
}

ExitStatus runDeleteSaved(const SavedGameFlags& flags) {
  Database database = flags.archive.open(Intent::Write);
  sayMovedToBin(deleteSavedGame(database, flags.number));
  return ExitStatus::Done;
}

}  // namespace

void addSavedGameCommands(Command& archive) {
  constexpr const char* kNumberHelp = "The game's number in `archive list`";
  auto flags = std::make_shared<SavedGameFlags>();
  Command save = archive.subcommand("save", "Keep a game of your own, with all its notes");
  save.option("INPUT", flags->input, kInputHelp).required();
  addEncodingOption(save, flags->encoding);
  save.option("--title", flags->title, "What to list it as");
  flags->archive.addTo(save);
  save.action([flags] { return runSave(*flags); });

  Command list = archive.subcommand("list", "List your own games, the last saved first");
  flags->archive.addTo(list);
  list.action([flags] { return runListSaved(*flags); });

  Command open = archive.subcommand("open", "Write one of your own games to standard output");
  open.option("NUMBER", flags->number, kNumberHelp).required();
  open.option("--to", flags->format, "The format to write").oneOf(gameFormatNames()).showDefault();
  open.flag("--review", flags->withReview, "Add its review, as comments and variations");
  flags->archive.addTo(open, false);
  open.action([flags] { return runOpenSaved(*flags); });

  Command erase = archive.subcommand("delete", "Move one of your own games to the bin");
  erase.option("NUMBER", flags->number, kNumberHelp).required();
  flags->archive.addTo(erase, false);
  erase.action([flags] { return runDeleteSaved(*flags); });
}

}  // namespace kaeshi::impl
