#include "formats/pgn.hpp"

#include <map>
#include <tuple>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/dates.hpp"
#include "formats/detect.hpp"
#include "formats/fields.hpp"
#include "formats/move_lexer.hpp"
#include "formats/results.hpp"
#include "formats/transcript.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kLongestTag = 4096;

struct PgnTag {
  std::string name;  // in lower case
  std::string value;
  std::size_t size = 0;
};

// The tag that `text` starts with. Its value ends at a quote before a bracket, as writers do not
// always escape the quotes inside.
std::optional<PgnTag> readPgnTag(std::string_view text) {
  text = text.substr(0, kLongestTag);
  const auto quoteSize = [&text](std::size_t at, std::string_view plain) -> std::size_t {
    const std::string_view next = text.substr(std::min(at, text.size()), 3);
    if (next == "“" || next == "”") return next.size();
    return isOneOf(charAt(text, at), plain) ? 1 : 0;
  };
  const std::size_t name = skipWhile(text, 1, isSpace);
  const std::size_t nameEnd =
      skipWhile(text, name, [](char c) { return isLetter(c) || isDigit(c) || c == '_'; });
  const std::size_t open = skipWhile(text, nameEnd, isSpace);
  if (!text.starts_with('[') || quoteSize(open, "\"'") == 0) return std::nullopt;
  const std::string_view closers = text[open] == '\'' ? "'" : "\"";
  PgnTag tag{lowered(text.substr(name, nameEnd - name)), {}};
  for (std::size_t at = open + quoteSize(open, "\"'"); at < text.size(); ++at) {
    if (text[at] == '\n' && charAt(text, at + 1) == '[') break;
    if (const std::size_t quote = quoteSize(at, closers);
        quote == 1 || (quote > 1 && !isAscii(text[open]))) {
      tag.size = skipWhile(text, at + quote, isSpace) + 1;
      if (charAt(text, tag.size - 1) == ']') return tag;
    }
    if (text[at] == '\\' && isOneOf(charAt(text, at + 1), "\\\"")) ++at;
    tag.value += text[at];
  }
  return std::nullopt;
}

// Stops before a tag that shows the next game to have begun.
void takePgnTags(TextStream& stream, RecordText& record) {
  int events = 0;
  int blacks = 0;
  for (std::size_t at = 0; startsPgnTag(stream, at); at = stream.afterSpace(0)) {
    std::string text(stream.lineAt(at).substr(0, kLongestTag));
    const std::size_t lineSize = text.size();
    std::optional<PgnTag> tag = readPgnTag(text);
    if (!tag) tag = readPgnTag(text.append("\n").append(stream.lineAt(at + lineSize + 1)));
    if (tag && ((tag->name == "event" && ++events > 1) || (tag->name == "black" && ++blacks > 1))) {
      return;
    }
    for (std::size_t i = at + (tag ? tag->size : lineSize); i > 0; --i) record.add(stream.take());
  }
}

bool endsInResult(std::string_view line) {
  const std::string folded = foldToAscii(line);
  MoveLexer lexer(folded);
  bool result = false;
  while (const auto token = lexer.next()) result = token->kind == MoveToken::Kind::Result;
  return result;
}

// Whether the line at the start of the stream is past the game's moves.
bool endsMoveText(TextStream& stream, bool afterResult, bool afterBlank) {
  const std::optional<RecordStart> start = findRecordStart(stream, 0);
  if (start && (start->syntax != RecordSyntax::Pgn || stream.at(start->offset) == '[')) return true;
  if (!afterResult && !afterBlank) return false;
  const std::string line(trimmed(foldToAscii(stream.lineAt(0))));
  if (line.empty() || (line.starts_with('{') && !start)) return false;
  if (afterResult) return true;
  const MoveLine moves = readMoveLine(line);
  return moves.kind == MoveLine::Kind::Prose || moves.firstNumber == 1 || !moves.label.empty();
}

// Row 8 first; p is black and P is white.
Board readFen(std::string_view text) {
  const auto refuse = [text] { return Error(codes::kPgnBadFen, excerpt(text)); };
  const std::size_t gap = std::min(text.find(' '), text.size());
  const std::vector<std::string_view> rows = splitAt(text.substr(0, gap), '/');
  const char side = toLower(charAt(text, skipWhile(text, gap, isSpace)));
  if (rows.size() != 8 || !isOneOf(side, "bw")) throw refuse();
  Bitboard black = 0;
  Bitboard white = 0;
  for (int row = 0; row < 8; ++row) {
    int column = 0;
    for (const char c : rows[7 - row]) {
      if (column >= 8 || !isOneOf(c, "pP12345678")) throw refuse();
      if (!isDigit(c)) (c == 'p' ? black : white) |= bit(squareAt(column, row));
      column += isDigit(c) ? c - '0' : 1;
    }
    if (column != 8) throw refuse();
  }
  return Board::fromDiscs(black, white, side == 'b' ? Color::Black : Color::White);
}

// "600", or "600+5" with an increment.
std::optional<GameClock> readTimeControl(std::string_view text) {
  const std::vector<std::string_view> parts = splitAt(text, '+');
  const double main = parseNumber(parts[0]).value_or(-1);
  const double increment = parts.size() == 1 ? 0 : parseNumber(parts[1]).value_or(-1);
  if (main < 0 || increment < 0) return std::nullopt;
  return GameClock{.main = main, .increment = increment};
}

using PgnTags = std::map<std::string, std::string>;

Game gameFromTags(PgnTags& tags) {
  const auto either = [&tags](const char* name, const char* fallback) {
    return tags[name].empty() ? tags[fallback] : tags[name];
  };
  requireStandardVariant(tags["variant"]);
  if (const std::string size = either("boardsize", "size"); !size.empty())
    requireStandardSize(size);
  Game game(tags["fen"].empty() ? Board{} : readFen(tags["fen"]));
  GameInfo& info = game.info;
  const std::optional<GameClock> clock = readTimeControl(tags["timecontrol"]);
  info.black = {tags["black"], parseNumber(either("blackelo", "blackrating")), clock};
  info.white = {tags["white"], parseNumber(either("whiteelo", "whiterating")), clock};
  info.event = tags["event"];
  info.site = tags["site"];
  info.round = tags["round"];
  info.time = readTimeOfDay(either("time", "utctime"));
  readDate(either("date", "utcdate"), info);
  info.komi = parseNumber(tags["komi"]);
  info.result = readResultText(tags["result"]);
  readSeating(tags["kaeshiseat"], tags["kaeshilevel"], tags["kaeshidealtmoves"], info);
  return game;
}

class PgnMoveReader {
 public:
  explicit PgnMoveReader(Game& game) : game_(game) {}

  void read(std::string_view text) {
    while (!text.empty()) {
      const std::size_t start = std::min(text.find_first_of("{;%"), text.size());
      readTokens(foldToAscii(text.substr(0, start)));
      if (start == text.size()) break;
      if (text[start] == ';' && readsAsMoves(text.substr(start + 1))) {
        text.remove_prefix(start + 1);
        continue;
      }
      const bool braces = text[start] == '{';
      const std::size_t end = std::min(text.find(braces ? '}' : '\n', start), text.size());
      if (braces && end == text.size()) throw Error(codes::kPgnOpenComment);
      const std::string_view comment = trimmed(text.substr(start + 1, end - start - 1));
      addComment(game_, at_, comment);
      text.remove_prefix(std::min(end + 1, text.size()));
    }
    if (!resumes_.empty()) throw Error(codes::kPgnOpenVariation);
  }

 private:
  // A semicolon opens a comment, unless it only separates moves.
  static bool readsAsMoves(std::string_view text) {
    constexpr std::size_t kSample = 64;
    text = text.substr(0, kSample);
    const MoveLine line = readMoves(foldToAscii(text.substr(0, text.find('\n'))));
    // The sample may end in half a move.
    return !line.moves.empty() && line.stray.size() < 2;
  }

  void readTokens(std::string_view text) {
    MoveLexer lexer(text);
    while (const auto token = lexer.next()) readToken(*token);
  }

  void readToken(const MoveToken& token) {
    using enum MoveToken::Kind;
    if (token.kind == Unknown) refuseMoveText(token.text, game_.moveNumber(at_) + 1);
    if (token.kind == Result && resumes_.empty() && !game_.info.result) {
      game_.info.result = readResultText(token.text);
    }
    if (token.kind == Move) {
      beforeLast_ = at_;
      at_ = playRecorded(game_, at_, token.move, token.side);
    } else if (token.kind == Open) {
      resumes_.emplace_back(at_, beforeLast_);
      at_ = beforeLast_;
    } else if (token.kind == Close && !resumes_.empty()) {
      std::tie(at_, beforeLast_) = resumes_.back();
      resumes_.pop_back();
    }
  }

  Game& game_;
  NodeId at_ = kRoot;
  NodeId beforeLast_ = kRoot;  // a variation replaces the move before it
  std::vector<std::pair<NodeId, NodeId>> resumes_;
};

}  // namespace

std::string takePgnRecord(TextStream& stream) {
  constexpr std::size_t kResultBytes = 64;  // only a line's end matters
  RecordText record;
  takePgnTags(stream, record);
  std::string line;  // without its comments
  bool inComment = false;
  bool sawMoves = false;
  bool afterResult = false;
  while (stream.has(0) && (inComment || !startsPgnTag(stream, 0))) {
    const char c = stream.take();
    record.add(c);
    if (inComment || c == '{') {
      // A comment that is never closed must not swallow the games after it.
      if (c == '\n' && stream.matches(0, "[event \"")) break;
      inComment = c != '}';
    } else if (c != '\n') {
      if (c == '(') record.open();
      if (c == ')' && record.depth() > 0) record.close();
      if (line.size() > 2 * kResultBytes) line.erase(0, kResultBytes);
      line += c;
    } else {
      const bool blank = trimmed(line).empty();
      sawMoves = sawMoves || !blank;
      afterResult = afterResult || (record.depth() == 0 && endsInResult(line));
      line.clear();
      if (sawMoves && endsMoveText(stream, afterResult, blank)) break;
    }
  }
  return record.finish();
}

Game readPgn(std::string_view record) {
  PgnTags tags;
  while ((record = trimmed(record)).starts_with('[')) {
    const std::optional<PgnTag> tag = readPgnTag(record);
    if (!tag) throw Error(codes::kPgnBadTag, excerpt(record));
    // Edax repeats Date, and a known value is worth more than "?".
    if (std::string& value = tags[tag->name]; value.empty()) value = knownText(tag->value);
    record.remove_prefix(tag->size);
  }
  Game game = gameFromTags(tags);
  PgnMoveReader(game).read(record);
  if (game.info.result && !tags["termination"].empty()) {
    game.info.result->ending = endingNamedIn(tags["termination"]);
  }
  markXotOpening(tags["variant"], game);
  return game;
}

}  // namespace kaeshi::impl
