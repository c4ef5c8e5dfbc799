#include <fmt/core.h>

#include <map>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/common/game_output.hpp"
#include "cli/common/input.hpp"
#include "formats/stream_writer.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

struct ConvertFlags {
  std::vector<std::string> inputs;
  std::string format;
  std::string encoding;
};

// Each warning, with the number of games that it is about.
using WarningCounts = std::map<std::string, std::int64_t>;

ExitStatus convertInput(const std::string& argument, const std::string& encoding, GameFormat format,
                        GameStreamWriter& writer, WarningCounts& warnings) {
  std::optional<Input> input;
  try {
    input.emplace(argument, encoding);
  } catch (const Error& error) {
    fmt::print(stderr, "kaeshi: {}\n", error.what());
    return ExitStatus::Failed;
  }
  while (const std::optional<Record> record = input->next()) {
    if (const std::optional<Message> refusal = writer.write(record->game)) {
      input->report(*record, refusal->english());
      continue;
    }
    // Whoever feeds a pipe may be waiting for the answer.
    if (argument == "-" && record->line != 0) flushStandardOutput();
    for (const Message& warning : writeWarnings(record->game, format))
      ++warnings[warning.english()];
    if (!record->expected.empty()) ++warnings["the scores of a problem file are left out"];
  }
  return input->status();
}

ExitStatus runConvert(const ConvertFlags& flags) {
  const GameFormat format = parseGameFormat(flags.format).value_or(GameFormat::Json);
  if (refusesBinaryOnTerminal(format)) return ExitStatus::WrongUsage;
  GameStreamWriter writer(format, printGames);
  WarningCounts warnings;
  ExitStatus status = ExitStatus::Done;
  for (const std::string& argument : flags.inputs) {
    status = std::max(status, convertInput(argument, flags.encoding, format, writer, warnings));
  }
  for (const Message& warning : writer.finish()) {
    fmt::print(stderr, "kaeshi: warning: {}\n", warning.english());
  }
  for (const auto& [warning, games] : warnings) {
    fmt::print(stderr, "kaeshi: warning: {} ({} game{})\n", warning, games, games == 1 ? "" : "s");
  }
  return status;
}

}  // namespace

void addConvertCommand(Command& root) {
  auto flags = std::make_shared<ConvertFlags>();
  Command command = root.subcommand("convert", "Write games in another format");
  command.option("INPUT", flags->inputs, kInputHelp).required();
  command.option("--to", flags->format, "The format to write").required().oneOf(gameFormatNames());
  addEncodingOption(command, flags->encoding);
  command.footer(
      "Reads transcripts, boards, score sheets, tables, links, diagrams, OBF, GGF, SGF, PGN, "
      "WTHOR\n"
      "and JSON. The games of all inputs go to standard output as one file.");
  command.action([flags] { return runConvert(*flags); });
}

}  // namespace kaeshi::impl
