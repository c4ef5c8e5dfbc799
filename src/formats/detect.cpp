#include "formats/detect.hpp"

#include "base/text.hpp"
#include "formats/ggf.hpp"
#include "formats/json.hpp"
#include "formats/pgn.hpp"
#include "formats/properties.hpp"
#include "formats/sgf.hpp"
#include "formats/transcript.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kLongestPrefix = 256;

// Quotes, mail's '>', a byte-order mark left by joining files, and the commas of a JSON array.
std::size_t afterLeadIn(std::string_view line) {
  std::size_t at = 0;
  while (true) {
    at = skipWhile(line, at, [](char c) { return isOneOf(c, " \t\"'`>,"); });
    const std::string_view next = line.substr(at, 3);
    if (next != "\ufeff" && next != "“" && next != "‘" && next != "「" && next != "\u3000")
      return at;
    at += next.size();
  }
}

// "1. f5 {a comment} d6 (1... f6)": PGN without its tags.
bool isAnnotatedMoveText(std::string_view line) {
  if (!line.starts_with("1.") && !line.starts_with('{')) return false;
  if (line.find("1.") == std::string_view::npos) return false;
  if (isOneOf('{', line)) return true;
  const std::size_t open = line.find('(');
  if (open == std::string_view::npos) return false;
  const std::size_t digits = skipWhile(line, open + 1, isSpace);
  const std::size_t dot = skipWhile(line, digits, isDigit);
  return dot > digits && charAt(line, dot) == '.' && !isDigit(charAt(line, dot + 1));
}

// A key and its colon, which tell an object from a PGN comment that starts with a quote.
bool startsJsonMembers(TextStream& stream, std::size_t offset) {
  offset = stream.afterSpace(offset);
  if (stream.at(offset) != '"') return stream.at(offset) == '}';
  const std::size_t keySize = stream.lineAt(offset + 1).substr(0, kLongestPrefix).find('"');
  return keySize == std::string_view::npos ||
         stream.at(stream.afterSpace(offset + keySize + 2)) == ':';
}

}  // namespace

void readBracketedRecord(TextStream& stream, RecordSyntax syntax, Record& record) {
  if (syntax == RecordSyntax::Json) return readJson(takeJsonRecord(stream), record);
  if (syntax == RecordSyntax::Pgn) {
    record.game = readPgn(takePgnRecord(stream));
    return;
  }
  const std::string text = takePropertyRecord(stream);
  record.game = isGgf(text) ? readGgf(text) : readSgf(text);
}

bool startsPgnTag(TextStream& stream, std::size_t offset) {
  if (stream.at(offset) != '[') return false;
  const std::size_t name = stream.afterSpace(offset + 1);
  if (!isLetter(stream.at(name))) return false;
  std::size_t at = name;
  while (at < name + kLongestPrefix &&
         (isLetter(stream.at(at)) || isDigit(stream.at(at)) || stream.at(at) == '_')) {
    ++at;
  }
  at = stream.afterSpace(at);
  return stream.at(at) == '"' || stream.at(at) == '\'' || stream.matches(at, "“");
}

std::optional<RecordStart> findRecordStart(TextStream& stream, std::size_t offset) {
  const std::string head(stream.lineAt(offset).substr(0, kLongestPrefix));
  const std::size_t lead = afterLeadIn(head);
  const char first = charAt(head, lead);
  if (first == '%' || first == '#') return std::nullopt;
  const std::size_t start = offset + lead;
  if (first == '[' && startsPgnTag(stream, start)) return RecordStart{RecordSyntax::Pgn, start};
  if (first == '[' || first == '{') {
    const std::size_t brace = first == '[' ? stream.afterSpace(start + 1) : start;
    if (stream.at(brace) == '{' && startsJsonMembers(stream, brace + 1)) {
      return RecordStart{RecordSyntax::Json, brace};
    }
  }
  // Anything but moves may stand before it: archives put a count there, and NBoard "set game".
  const std::size_t comment = head.find('{');
  for (std::size_t i = head.find('('); i < comment; i = head.find('(', i + 1)) {
    if (stream.at(stream.afterSpace(offset + i + 1)) != ';') continue;
    const MoveLine before = readMoveLine(std::string_view(head).substr(0, i));
    if (before.kind == MoveLine::Kind::Moves && !before.moves.empty()) break;
    return RecordStart{RecordSyntax::Properties, offset + i};
  }
  if (isAnnotatedMoveText(std::string_view(head).substr(lead))) {
    return RecordStart{RecordSyntax::Pgn, start};
  }
  return std::nullopt;
}

}  // namespace kaeshi::impl
