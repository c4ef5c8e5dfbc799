#include <fmt/core.h>

#include <filesystem>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "bulk/position_picker.hpp"
#include "cli/commands.hpp"
#include "cli/common/game_output.hpp"
#include "cli/common/input.hpp"
#include "cli/convert/position_output.hpp"
#include "formats/stream_writer.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

struct ConvertFlags {
  std::vector<std::string> inputs;
  std::string format;
  std::string encoding;
  bool everyPosition = false;
  PositionFilter filter;
  std::string empties = "0-64";
  std::optional<std::uint64_t> seed;
  bool trace = false;
};

// "20" or "10-20"
std::pair<int, int> parseEmptiesRange(const std::string& text) {
  const std::vector<std::string_view> ends = splitAt(text, '-');
  if (ends.size() == 1 || ends.size() == 2) {
    const std::optional<int> first = parseInteger(ends.front());
    const std::optional<int> last = parseInteger(ends.back());
    if (first && last && std::max(*first, *last) <= kSquares) return std::minmax(*first, *last);
  }
  throw Error(excerpt(text) + " is not a number from 0 to 64, or a range such as 10-20");
}

PositionFilter filterOf(const ConvertFlags& flags) {
  PositionFilter filter = flags.filter;
  std::tie(filter.leastEmpties, filter.mostEmpties) = parseEmptiesRange(flags.empties);
  filter.seed = flags.seed ? *flags.seed : std::random_device{}();
  if (!flags.seed && (filter.perGame || filter.sample < 1)) {
    fmt::print(stderr, "kaeshi: --seed {} repeats this draw\n", filter.seed);
  }
  return filter;
}

class Conversion {
 public:
  Conversion(const ConvertFlags& flags, GameFormat format)
      : flags_(flags), format_(format), writer_(format, printGames), picker_(filterOf(flags)) {}

  ExitStatus convert(const std::string& argument) {
    std::optional<Input> input;
    try {
      input.emplace(argument, flags_.encoding);
    } catch (const Error& error) {
      fmt::print(stderr, "kaeshi: {}\n", error.what());
      return ExitStatus::Failed;
    }
    std::error_code absent;
    const std::string file = std::filesystem::exists(argument, absent) ? argument : "";
    while (const std::optional<Record> record = input->next()) {
      if (flags_.everyPosition) {
        writePositions(file, *record);
      } else if (const std::optional<Message> refusal = writeWhole(*record)) {
        input->report(*record, refusal->english());
      }
      // Whoever feeds a pipe may be waiting for the answer.
      if (argument == "-" && record->line != 0) flushStandardOutput();
    }
    return input->status();
  }

  void finish() {
    for (const Message& warning : writer_.finish()) {
      fmt::print(stderr, "kaeshi: warning: {}\n", warning.english());
    }
    for (const auto& [warning, games] : warnings_) {
      fmt::print(stderr, "kaeshi: warning: {} ({} game{})\n", warning, games,
                 games == 1 ? "" : "s");
    }
  }

 private:
  std::optional<Message> writeWhole(const Record& record) {
    if (std::optional<Message> refusal = writer_.write(record.game)) return refusal;
    for (const Message& warning : writeWarnings(record.game, format_)) {
      ++warnings_[warning.english()];
    }
    if (!record.expected.empty()) ++warnings_["the scores of a problem file are left out"];
    return std::nullopt;
  }

  void writePositions(const std::string& file, const Record& record) {
    if (record.game.hasVariations()) ++warnings_["the positions of variations are left out"];
    printPositions(file, record, picker_.pick(record.game), format_, flags_.trace);
  }

  const ConvertFlags& flags_;
  GameFormat format_;
  GameStreamWriter writer_;
  PositionPicker picker_;
  // Each warning, with the number of games that it is about.
  std::map<std::string, std::int64_t> warnings_;
};

ExitStatus runConvert(const ConvertFlags& flags) {
  const GameFormat format = parseGameFormat(flags.format).value_or(GameFormat::Json);
  if (refusesBinaryOnTerminal(format)) return ExitStatus::WrongUsage;
  if (flags.everyPosition && format == GameFormat::Wthor) {
    fmt::print(stderr, "kaeshi: wthor holds whole games; write positions --to board or json\n");
    return ExitStatus::WrongUsage;
  }
  if (flags.trace && format == GameFormat::Ggf) {
    fmt::print(stderr, "kaeshi: --trace adds a comment, which ggf cannot hold\n");
    return ExitStatus::WrongUsage;
  }
  Conversion conversion(flags, format);
  ExitStatus status = ExitStatus::Done;
  for (const std::string& argument : flags.inputs) {
    status = std::max(status, conversion.convert(argument));
  }
  conversion.finish();
  return status;
}

void addPositionFlags(Command& command, ConvertFlags& flags) {
  PositionFilter& filter = flags.filter;
  const Option every = command.flag("--every-position", flags.everyPosition,
                                    "Write each position of each game, from the start to the end");
  command.option("--empties", flags.empties, "Only those with this many empty squares")
      .valueName("N|LEAST-MOST")
      .check([](const std::string& text) { parseEmptiesRange(text); })
      .needs(every);
  const Option unique = command.flag("--unique", filter.unique, "Each position once").needs(every);
  command.flag("--up-to-symmetry", filter.upToSymmetry, "A turned or mirrored one is the same")
      .needs(unique);
  command.option("--per-game", filter.perGame, "At most N positions of a game, drawn at random")
      .valueName("N")
      .range(1, 1e6)
      .needs(every);
  command.option("--sample", filter.sample, "Keep each position with this chance")
      .valueName("FRACTION")
      .range(0, 1)
      .needs(every);
  command.option("--seed", flags.seed, "Make the draws repeatable").valueName("N");
  command.flag("--trace", flags.trace, "Add each position's file, game and ply as a comment")
      .needs(every);
}

}  // namespace

void addConvertCommand(Command& root) {
  auto flags = std::make_shared<ConvertFlags>();
  Command command = root.subcommand("convert", "Write games in another format, or their positions");
  command.option("INPUT", flags->inputs, kInputHelp).required();
  command.option("--to", flags->format, "The format to write").required().oneOf(gameFormatNames());
  addEncodingOption(command, flags->encoding);
  addPositionFlags(command, *flags);
  command.footer(
      "Reads transcripts, boards, score sheets, tables, links, diagrams, OBF, GGF, SGF, PGN, "
      "WTHOR\n"
      "and JSON. The games of all inputs go to standard output as one file.");
  command.action([flags] { return runConvert(*flags); });
}

}  // namespace kaeshi::impl
