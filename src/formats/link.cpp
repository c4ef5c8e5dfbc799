#include "formats/link.hpp"

#include <charconv>

#include "base/text.hpp"
#include "formats/decoder.hpp"
#include "formats/detect.hpp"
#include "formats/fields.hpp"
#include "formats/labels.hpp"
#include "formats/transcript.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

std::string percentDecoded(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const char* digits = text.data() + at + 1;
    if (text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      bytes += static_cast<char>(byte);
      at += 2;
    } else {
      bytes += text[at] == '+' ? ' ' : text[at];
    }
  }
  return isUtf8(bytes) ? bytes : toUtf8Replacing(bytes, "utf-8");
}

// False unless the value is GGF, SGF, PGN or JSON.
bool readRecordIn(const std::string& value, Record& record) {
  if (!isOneOf(charAt(value, 0), "([{")) return false;
  ByteBuffer bytes(sourceOfBytes(value));
  TextStream stream(bytes, "");
  const std::optional<RecordStart> start = findRecordStart(stream, 0);
  if (!start) return false;
  stream.skip(start->offset);
  readBracketedRecord(stream, start->syntax, record);
  return true;
}

// "f5.d6.pass"
NodeId followPath(Game& game, std::string_view path) {
  NodeId at = kRoot;
  for (const std::string_view name : splitAt(path, '.')) {
    if (name.empty()) continue;
    const std::optional<Square> move = parseMove(name);
    if (!move) refuseMoveText(name, game.moveNumber(at) + 1);
    at = playRecorded(game, at, *move);
  }
  return at;
}

}  // namespace

std::string_view findLink(std::string_view text) {
  const auto inLink = [](char c) { return !isSpace(c) && !isOneOf(c, "\"<>") && c != '\0'; };
  std::size_t start =
      std::min({text.find("://"), text.find("www."), text.find("#/"), text.find(kDiagramLink)});
  if (start == std::string_view::npos) return {};
  while (start > 0 && (isLetter(text[start - 1]) || isDigit(text[start - 1]) ||
                       isOneOf(text[start - 1], "./:-")))
    --start;
  std::string_view link = text.substr(start, skipWhile(text, start, inLink) - start);
  // The sentence around it may end here, but "at=" and a board may end in dots of their own.
  while (isOneOf(link.back(), ",;!')]`") || (link.back() == '.' && !link.ends_with("..")))
    link.remove_suffix(1);
  return link;
}

bool readLink(std::string_view link, Record& record) {
  LabelledValues values;
  std::optional<std::string> path;
  bool bracketed = false;
  for (std::size_t at = 0, end = 0; at < link.size(); at = end + 1) {
    end = std::min(link.find_first_of("?&#", at), link.size());
    std::string_view part = link.substr(at, end - at);
    if (part.starts_with("amp;")) part.remove_prefix(4);
    const std::size_t equals = part.find('=');
    if (equals == std::string_view::npos) {
      const std::string last = percentDecoded(part.substr(part.rfind('/') + 1));
      // A game's number on a server may start like moves.
      const MoveLine line = readMoves(last);
      if (openingMovesIn(last) > 1 && line.stray.empty()) values.add("", last);
      continue;
    }
    const std::string key = percentDecoded(part.substr(0, equals));
    std::string value = percentDecoded(part.substr(equals + 1));
    if (key == "at" && link.find("game=") != std::string_view::npos) {
      path = std::move(value);
    } else if (!bracketed && readRecordIn(value, record)) {
      bracketed = true;
    } else {
      values.add(key, value);
    }
  }
  if (!bracketed && !values.findGame()) return false;
  if (!bracketed) values.readGame(record);
  values.describe(record);
  if (path) {
    const NodeId end = record.game.last();
    const int size = record.game.size();
    record.shown = followPath(record.game, *path);
    // Moves that only the path has are no part of the game.
    if (record.game.size() > size || record.game.last() != end) record.game.endAt(end);
  }
  return true;
}

}  // namespace kaeshi::impl
