#include "cli/common/input.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/decoder.hpp"
#include "formats/link.hpp"
#include "system/file_source.hpp"
#include "system/files_beside.hpp"
#include "system/output_file.hpp"

namespace kaeshi::impl {
namespace {

bool namesExistingFile(const std::string& argument) {
  std::error_code absent;
  return std::filesystem::exists(argument, absent);
}

// Letters that neither moves, passes nor boards are written with.
bool hasWord(std::string_view text) {
  return lowered(text).find_first_of("ijklmnqrtuvyz") != std::string::npos;
}

// "game.sgf" or "games/f5d6", which as text would give a puzzling error or even a game.
bool looksLikeFileName(std::string_view argument) {
  if (argument.find_first_of("\n[{;") != std::string_view::npos) return false;
  if (isOneOf('=', findLink(argument))) return false;
  const std::string extension = lowered(argument.substr(argument.rfind('.') + 1));
  const bool hasExtension =
      extension.size() < argument.size() && extension.size() >= 3 && extension.size() <= 5 &&
      skipWhile(extension, 0, isLetter) == extension.size() && extension != "pass" &&
      extension.find_first_not_of("xobw") != std::string::npos;
  const std::string_view folder = argument.substr(0, argument.find_last_of("/\\") + 1);
  return hasExtension || (hasWord(folder) && folder.find("://") == std::string_view::npos);
}

GameReader openInput(const std::string& argument, const std::string& encoding) {
  refuseInputAsStandardOutput(argument);
  if (argument == "-") return GameReader(standardInputSource(), {}, encoding);
  if (namesExistingFile(argument))
    return GameReader(openFileSource(argument), filesBeside(argument), encoding);
  const bool isLink = argument.starts_with("http://") || argument.starts_with("https://");
  if (!isLink && looksLikeFileName(argument)) throw Error(printable(argument) + ": no such file");
  const std::optional<Record> first = GameReader::fromBytes(argument).next();
  if (first && first->error && first->error->is(codes::kNoGameFound)) {
    throw Error(excerpt(argument) + ": no such file, and it is not a game or a board");
  }
  return GameReader::fromBytes(argument);
}

std::string inputPrefix(const std::string& argument) {
  if (argument == "-") return "standard input: ";
  return namesExistingFile(argument) ? printable(argument) + ": " : "";
}

}  // namespace

void addEncodingOption(Command& command, std::string& encoding) {
  command.option("--encoding", encoding, "The input's encoding, such as shift-jis or windows-1252")
      .valueName("NAME")
      .check([](const std::string& name) { charsetNamed(name); });
}

Input::Input(const std::string& argument, const std::string& encoding)
    : prefix_(inputPrefix(argument)), reader_(openInput(argument, encoding)) {}

std::optional<Record> Input::next() {
  while (std::optional<Record> record = reader_.next()) {
    for (const Message& warning : record->warnings) {
      fmt::print(
          stderr, "kaeshi: warning: {}{}{}\n", prefix_, warning.english(),
          warning.is(codes::kEncodingGuessed) ? "; if that is wrong, give --encoding NAME" : "");
    }
    if (!record->error) return record;
    report(*record, record->error->english());
  }
  return std::nullopt;
}

void Input::report(const Record& record, const std::string& cause) {
  const std::string place = record.place();
  fmt::print(stderr, "kaeshi: {}{}{}{}\n", prefix_, place, place.empty() ? "" : ": ", cause);
  ++reported_;
}

}  // namespace kaeshi::impl
