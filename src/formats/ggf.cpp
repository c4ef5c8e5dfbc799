#include "formats/ggf.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/board_text.hpp"
#include "formats/codes.hpp"
#include "formats/dates.hpp"
#include "formats/fields.hpp"
#include "formats/properties.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

// [[[d.]h:]m:]s, perhaps followed by a comma and a number of moves. A dot in the seconds starts a
// fraction, as in move times and in the clocks that Kaeshi 1 wrote.
std::optional<double> readGgfDuration(std::string_view text) {
  constexpr double kSecondsADay = 24 * 60 * 60;
  text = text.substr(0, text.find(','));
  if (text.empty()) return 0;
  int days = 0;
  if (const std::size_t dot = text.find('.'); dot < text.find(':') && isOneOf(':', text)) {
    days = parseInteger(text.substr(0, dot)).value_or(-1);
    text.remove_prefix(dot + 1);
  }
  double seconds = 0;
  for (const std::string_view part : splitAt(text, ':')) {
    const std::optional<double> value = parseNumber(part);
    if (!value || *value < 0) return std::nullopt;
    seconds = seconds * 60 + *value;
  }
  if (days < 0 || !std::isfinite(seconds)) return std::nullopt;
  return days * kSecondsADay + seconds;
}

std::optional<GameClock> readGgfClock(std::string_view text) {
  if (text.empty()) return std::nullopt;
  std::vector<std::string_view> parts = splitAt(text, '/');
  parts.resize(3);
  const auto main = readGgfDuration(parts[0]);
  const auto increment = readGgfDuration(parts[1]);
  const auto grace = readGgfDuration(parts[2]);
  if (!main || !increment || !grace) return std::nullopt;
  return GameClock{*main, *increment, *grace};
}

std::optional<GameResult> readGgfResult(std::string_view text) {
  constexpr double kEdaxUnfinished = -127;
  const std::vector<std::string_view> parts = splitAt(text, ':');
  const std::optional<double> lead = parseNumber(parts[0]);
  if (!lead || lead == kEdaxUnfinished) return std::nullopt;
  const char suffix = parts.size() > 1 ? toLower(charAt(parts[1], 0)) : '\0';
  if (suffix == 'l') return std::nullopt;  // adjourned
  Ending ending = Ending::Normal;
  if (suffix == 'r') ending = Ending::Resigned;
  if (suffix == 't') ending = Ending::Timeout;
  if (suffix == 's') ending = Ending::Agreed;
  return GameResult::fromBlackLead(*lead, ending);
}

// "s8r20": the size is the number that does not follow an r.
void checkGgfType(std::string_view type) {
  for (std::size_t i = 0; i < type.size(); ++i) {
    if (toLower(type[i]) == 'a') skipOtherGame(Message(codes::kOtherRuleAnti));
    if (!isDigit(type[i])) continue;
    const std::size_t end = skipWhile(type, i, isDigit);
    if (i == 0 || toLower(type[i - 1]) != 'r') requireStandardSize(type.substr(i, end - i));
    i = end - 1;
  }
}

Board readGgfBoard(std::string_view text) {
  const std::size_t sizeEnd = skipWhile(text, 0, isDigit);
  if (sizeEnd > 0) requireStandardSize(text.substr(0, sizeEnd));
  const CellRun run = scanCells(text.substr(sizeEnd));
  if (run.cells.size() != kSquares + 1 || !run.rest.empty()) {
    throw Error(codes::kGgfBadBoard);
  }
  return boardFromCells(run);
}

NodeId playGgfMove(Game& game, NodeId from, Color side, std::string_view text) {
  const auto takePart = [&text] {
    const std::string_view part = text.substr(0, text.find('/'));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
  };
  const std::string_view name = takePart();
  const std::optional<Square> move = parseMove(name);
  if (!move) refuseMoveText(name, game.moveNumber(from) + 1);
  const NodeId id = playRecorded(game, from, *move, side);
  if (id == from) return id;
  game.notes(id).eval = parseNumber(takePart());
  if (const auto time = takePart(); !time.empty()) game.notes(id).seconds = readGgfDuration(time);
  return id;
}

void readGgfInfo(const PropertyToken& property, std::string_view compact, GameInfo& info) {
  const std::string& name = property.name;
  if (name == "pb") info.black.name = knownText(property.value);
  if (name == "pw") info.white.name = knownText(property.value);
  if (name == "pc") info.site = knownText(property.value);
  if (name == "dt") readDate(property.value, info);
  if (name == "rb") info.black.rating = parseNumber(compact);
  if (name == "rw") info.white.rating = parseNumber(compact);
  if (name == "ti" || name == "tb") info.black.clock = readGgfClock(compact);
  if (name == "ti" || name == "tw") info.white.clock = readGgfClock(compact);
  if (name == "km") info.komi = parseNumber(compact);
  if (name == "re") info.result = readGgfResult(compact);
  if (name == "ty") checkGgfType(compact);
}

std::string ggfText(std::string_view text) {
  std::string safe = printable(text);
  std::replace(safe.begin(), safe.end(), '[', '(');
  std::replace(safe.begin(), safe.end(), ']', ')');
  std::replace(safe.begin(), safe.end(), '\\', '/');
  return safe;
}

// NBoard and NTest take a dot for the end of a count of days, so there are only whole seconds.
// They are rounded down, which makes no reader lose on time, but a clock of 0 would be none at all.
GameClock inWholeSeconds(const GameClock& clock) {
  constexpr double kLongest = 1e9;
  const auto whole = [](double seconds) { return std::floor(std::fmin(seconds, kLongest)); };
  return {clock.main > 0 ? whole(std::max(clock.main, 1.0)) : 0, whole(clock.increment),
          whole(clock.grace)};
}

std::string ggfDuration(double seconds) {
  const auto whole = static_cast<int>(seconds);
  if (whole < 3600) return fmt::format("{:02}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string ggfClock(const std::optional<GameClock>& clock) {
  if (!clock) return {};
  const auto [main, increment, grace] = inWholeSeconds(*clock);
  const auto unlessZero = [](double seconds) { return seconds == 0 ? "" : ggfDuration(seconds); };
  std::string text =
      fmt::format("{}/{}/{}", ggfDuration(main), unlessZero(increment), unlessZero(grace));
  while (text.ends_with('/')) text.pop_back();
  return text;
}

std::string ggfResult(const std::optional<GameResult>& result) {
  if (!result || (!result->blackLead() && result->ending == Ending::Normal)) return "?";
  const int forfeit = result->winner == Color::Black ? kMaxDiscScore : -kMaxDiscScore;
  constexpr std::array kSuffixes = {"", ":r", ":t", ":s"};
  return fmt::format("{:+.3f}{}", result->blackLead().value_or(forfeit),
                     kSuffixes[static_cast<std::size_t>(result->ending)]);
}

std::string ggfBoard(const Board& board) {
  std::string cells = toString(board);
  std::replace(cells.begin(), cells.end(), 'X', '*');
  std::string text = "8";
  for (std::size_t row = 0; row < kSquares; row += 8) text.append(" ").append(cells, row, 8);
  return text.append(cells, kSquares);
}

void appendGgfMove(const GameNode& node, std::string& out) {
  out += node.board.toMove == Color::White ? 'B' : 'W';
  out += '[';
  out += node.move == kPass ? "PA" : moveName(node.move);
  if (node.notes.eval || node.notes.seconds) out += '/';
  if (node.notes.eval) out += numberText(*node.notes.eval);
  if (node.notes.seconds) out.append("/").append(numberText(*node.notes.seconds));
  out += ']';
}

}  // namespace

bool isGgf(std::string_view record) {
  // GGF has one node, and names its game in letters.
  PropertyLexer lexer(record);
  int nodes = 0;
  bool named = false;
  while (const auto token = lexer.next()) {
    if (token->kind == PropertyToken::Kind::Node) ++nodes;
    if (token->kind != PropertyToken::Kind::Value) continue;
    if (nodes > 1) return false;
    if (token->name == "bo" || token->name == "ty") return true;
    if (token->name == "gm") named = !parseInteger(token->value);
  }
  return named;
}

bool fitsGgf(std::string_view text) { return ggfText(text) == text; }

bool fitsGgf(const std::optional<GameClock>& clock) {
  return !clock || inWholeSeconds(*clock) == *clock;
}

Game readGgf(std::string_view record) {
  Game game;
  GameInfo info;
  NodeId at = kRoot;
  int opened = 0;
  PropertyLexer lexer(record);
  while (const auto token = lexer.next()) {
    if (token->kind == PropertyToken::Kind::Open && ++opened > 1) {
      throw Error(codes::kGgfBracket);
    }
    const std::string value = compacted(token->value);
    const std::string& name = token->name;
    if (name == "b" || name == "w") {
      at = playGgfMove(game, at, name == "b" ? Color::Black : Color::White, value);
    } else if (name == "bo") {
      if (at != kRoot) throw Error(codes::kGgfLateBoard);
      game = Game(readGgfBoard(value));
    } else if (name == "gm") {
      requireOthello(value);
    } else {
      readGgfInfo(*token, value, info);
    }
  }
  game.info = std::move(info);
  return game;
}

std::string writeGgf(const Game& game) {
  const GameInfo& info = game.info;
  std::string out = "(;GM[Othello]";
  const auto add = [&out](std::string_view name, const std::string& value) {
    if (!value.empty()) out.append(name).append("[").append(value).append("]");
  };
  const auto addNumber = [&add](std::string_view name, const std::optional<double>& value) {
    if (value) add(name, numberText(*value));
  };
  const bool timed = !info.date.empty() && !info.time.empty();
  add("PC", ggfText(info.site));
  add("DT", ggfText(dateWith(info.date, '.') + (timed ? "_" + info.time : "")));
  add("PB", ggfText(info.black.name));
  add("PW", ggfText(info.white.name));
  addNumber("RB", info.black.rating);
  addNumber("RW", info.white.rating);
  if (info.black.clock == info.white.clock) {
    add("TI", ggfClock(info.black.clock));
  } else {
    add("TB", ggfClock(info.black.clock));
    add("TW", ggfClock(info.white.clock));
  }
  // NBoard refuses any KM, even one of 0.
  const bool hasKomi = info.komi.value_or(0) != 0;
  add("TY", hasKomi ? "8k" : "8");
  if (hasKomi) addNumber("KM", info.komi);
  add("RE", ggfResult(game.result()));
  add("BO", ggfBoard(game.start()));
  for (const NodeId id : game.mainLine()) appendGgfMove(game.node(id), out);
  out += ";)\n";
  return out;
}

}  // namespace kaeshi::impl
