// Our own JSON game, and Othello Quest's. docs/formats.md describes both.

#include "formats/json.hpp"

#include <fmt/core.h>

#include <array>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/board_text.hpp"
#include "formats/fields.hpp"
#include "formats/transcript.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

using GameJson = nlohmann::json;

constexpr std::string_view kJsonFormatName = "kaeshi-game";
constexpr int kJsonVersion = 1;
constexpr std::array<std::string_view, 4> kEndingNames = {"normal", "resigned", "timeout",
                                                          "agreed"};

// The member `key` if it is there and not null. Throws Error if it has another type.
const GameJson* jsonMember(const GameJson& object, const char* key, std::string_view type) {
  const auto found = object.find(key);
  if (found == object.end() || found->is_null()) return nullptr;
  if (found->type_name() != type) {
    throw Error(fmt::format("\"{}\" must be a JSON {}, not {}", key, type, found->type_name()));
  }
  return &*found;
}

std::string jsonText(const GameJson& object, const char* key) {
  const GameJson* value = jsonMember(object, key, "string");
  return value != nullptr ? value->get<std::string>() : "";
}

std::optional<double> jsonNumber(const GameJson& object, const char* key) {
  const GameJson* value = jsonMember(object, key, "number");
  return value != nullptr ? std::optional(value->get<double>()) : std::nullopt;
}

std::optional<double> jsonAmount(const GameJson& object, const char* key) {
  const std::optional<double> value = jsonNumber(object, key);
  if (value && *value < 0) throw Error(fmt::format("\"{}\" must not be negative", key));
  return value;
}

NodeId playJsonMove(Game& game, NodeId from, const std::string& name) {
  const std::optional<Square> move = parseMove(compacted(name));
  if (!move) refuseMoveText(name, game.moveNumber(from) + 1);
  return playRecorded(game, from, *move);
}

// Recursion is bounded by kMaxNesting.
void readJsonLine(const GameJson& line, Game& game, NodeId at) {
  if (!line.is_array()) throw Error("a variation must be a JSON array of moves");
  for (const GameJson& entry : line) {
    const NodeId before = at;
    at = playJsonMove(game, at,
                      entry.is_string() ? entry.get<std::string>() : jsonText(entry, "move"));
    addComment(game, at, jsonText(entry, "comment"));
    if (const auto eval = jsonNumber(entry, "eval")) game.notes(at).eval = eval;
    if (const auto seconds = jsonAmount(entry, "seconds")) game.notes(at).seconds = seconds;
    if (const GameJson* variations = jsonMember(entry, "variations", "array")) {
      for (const GameJson& variation : *variations) readJsonLine(variation, game, before);
    }
  }
}

Player readJsonPlayer(const GameJson& root, const char* key) {
  const GameJson* object = jsonMember(root, key, "object");
  if (object == nullptr) return {};
  Player player{jsonText(*object, "name"), jsonNumber(*object, "rating"), {}};
  if (const GameJson* clock = jsonMember(*object, "clock", "object")) {
    player.clock = {jsonAmount(*clock, "main").value_or(0),
                    jsonAmount(*clock, "increment").value_or(0),
                    jsonAmount(*clock, "grace").value_or(0)};
  }
  return player;
}

GameResult readJsonResult(const GameJson& object) {
  const std::string winner = jsonText(object, "winner");
  const std::string ending = jsonText(object, "ending");
  const auto* named =
      std::find(kEndingNames.begin(), kEndingNames.end(), ending.empty() ? "normal" : ending);
  if (named == kEndingNames.end()) throw Error("unknown \"ending\" " + excerpt(ending));
  if (!winner.empty() && winner != "black" && winner != "white") {
    throw Error("unknown \"winner\" " + excerpt(winner));
  }
  GameResult result =
      GameResult::fromBlackLead(0, static_cast<Ending>(named - kEndingNames.begin()));
  if (!winner.empty()) {
    result.winner = winner == "black" ? Color::Black : Color::White;
    result.margin = jsonAmount(object, "margin");
  }
  return result;
}

Board readJsonStart(const std::string& text) {
  if (text.empty()) return {};
  const CellRun run = scanCells(foldToAscii(text));
  const Board board = boardFromCells(run);
  if (!run.rest.empty()) throw Error(excerpt(run.rest) + " follows the board in \"start\"");
  return board;
}

Game readOwnJson(const GameJson& root) {
  const std::optional<double> version = jsonNumber(root, "version");
  if (!version) throw Error("the game has no \"version\"");
  if (version != kJsonVersion) {
    throw Error(fmt::format("the game has version {}, and this Kaeshi reads version {}", *version,
                            kJsonVersion));
  }
  Game game(readJsonStart(jsonText(root, "start")));
  GameInfo& info = game.info;
  info.black = readJsonPlayer(root, "black");
  info.white = readJsonPlayer(root, "white");
  info.event = jsonText(root, "event");
  info.site = jsonText(root, "site");
  info.round = jsonText(root, "round");
  info.time = readTimeOfDay(jsonText(root, "time"));
  readDate(jsonText(root, "date"), info);
  info.komi = jsonNumber(root, "komi");
  if (const auto discs = jsonAmount(root, "theoretical_black_discs")) {
    if (*discs > kSquares) throw Error("\"theoretical_black_discs\" must be at most 64");
    info.theoreticalBlackDiscs = static_cast<int>(*discs);
  }
  if (const GameJson* result = jsonMember(root, "result", "object"))
    info.result = readJsonResult(*result);
  addComment(game, kRoot, jsonText(root, "comment"));
  const GameJson* moves = jsonMember(root, "moves", "array");
  if (moves == nullptr) throw Error("the game has no \"moves\"");
  readJsonLine(*moves, game, kRoot);
  return game;
}

Game readQuestJson(const GameJson& root, const GameJson& position) {
  if (const auto size = jsonNumber(position, "size")) requireStandardSize(numberText(*size));
  const GameJson* moves = jsonMember(position, "moves", "array");
  if (moves == nullptr) throw Error("\"position\" has no \"moves\"");
  Game game;
  NodeId at = playLine(game, kRoot, readMoves(foldToAscii(jsonText(position, "startPos"))));
  for (const GameJson& entry : *moves) {
    if (!entry.is_object()) throw Error("each of \"moves\" must be a JSON object");
    // An entry without a move tells how the game ended.
    if (const std::string name = jsonText(entry, "m"); !name.empty())
      at = playJsonMove(game, at, name);
  }
  if (const GameJson* players = jsonMember(root, "players", "array");
      players != nullptr && players->size() == 2) {
    game.info.black.name = jsonText(players->front(), "name");
    game.info.white.name = jsonText(players->back(), "name");
  }
  return game;
}

// Written directly: building a tree of values first takes several times as long.
class JsonObjectText {
 public:
  explicit JsonObjectText(std::string& out) : out_(out) { out_ += '{'; }
  void close() { out_ += '}'; }

  std::string& key(std::string_view name) {
    if (out_.back() != '{') out_ += ',';
    out_ += '"';
    return out_.append(name).append("\":");
  }
  void text(std::string_view name, std::string_view value) {
    if (value.empty()) return;
    key(name) += GameJson(value).dump(-1, ' ', false, GameJson::error_handler_t::replace);
  }
  void number(std::string_view name, const std::optional<double>& value) {
    if (value) key(name) += numberText(*value);
  }

 private:
  std::string& out_;
};

void appendJsonPlayer(JsonObjectText& root, std::string_view key, const Player& player) {
  if (player == Player{}) return;
  JsonObjectText object(root.key(key));
  object.text("name", player.name);
  object.number("rating", player.rating);
  if (player.clock) {
    JsonObjectText clock(object.key("clock"));
    clock.number("main", player.clock->main);
    clock.number("increment", player.clock->increment);
    clock.number("grace", player.clock->grace);
    clock.close();
  }
  object.close();
}

void appendJsonResult(JsonObjectText& root, const GameResult& result) {
  JsonObjectText object(root.key("result"));
  if (result.winner) {
    object.text("winner", result.winner == Color::Black ? "black" : "white");
  } else {
    object.key("winner") += "null";
  }
  object.number("margin", result.margin);
  object.text("ending", kEndingNames[static_cast<std::size_t>(result.ending)]);
  object.close();
}

// Recursion goes no deeper than a line is long.
void appendJsonLine(const Game& game, NodeId first, std::string& out) {
  out += '[';
  for (NodeId id = first; id != kNoNode; id = game.node(id).firstChild) {
    const GameNode& node = game.node(id);
    if (id != first) out += ',';
    JsonObjectText entry(out);
    out.append(R"("move":")").append(moveName(node.move)) += '"';
    entry.text("comment", node.notes.comment);
    entry.number("eval", node.notes.eval);
    entry.number("seconds", node.notes.seconds);
    if (node.nextSibling != kNoNode && game.node(node.parent).firstChild == id) {
      entry.key("variations") += '[';
      for (NodeId rival = node.nextSibling; rival != kNoNode;
           rival = game.node(rival).nextSibling) {
        appendJsonLine(game, rival, out);
        out += ',';
      }
      out.back() = ']';
    }
    entry.close();
  }
  out += ']';
}

}  // namespace

std::string takeJsonRecord(TextStream& stream) {
  RecordText record;
  bool inString = false;
  char last = '\0';  // outside strings and white space
  do {
    const char c = stream.has(0) ? stream.take() : '\n';
    // In JSON Lines, a cut line must not swallow the next.
    if (c == '\n' && (inString || !stream.has(0) || stream.matches(0, "{\"format\"") ||
                      (stream.at(0) == '{' && !isOneOf(last, "[,:")))) {
      static_cast<void>(record.finish());
      throw Error("the JSON object is cut off");
    }
    record.add(c);
    if (inString && c == '\\' && stream.has(0)) record.add(stream.take());
    if (c == '"') inString = !inString;
    if (inString || isSpace(c)) continue;
    if (c == '{' || c == '[') record.open();
    if (c == '}' || c == ']') record.close();
    last = c;
  } while (record.depth() > 0);
  return record.finish();
}

Game readJson(std::string_view record) {
  GameJson root;
  try {
    root = GameJson::parse(record);
  } catch (const GameJson::exception& error) {
    constexpr std::size_t kLongestCause = 160;
    const std::string_view cause = error.what();
    throw Error("bad JSON:" + printable(cause.substr(cause.find(']') + 1, kLongestCause)));
  }
  if (jsonText(root, "format") == kJsonFormatName) return readOwnJson(root);
  if (const GameJson* position = jsonMember(root, "position", "object"))
    return readQuestJson(root, *position);
  throw Error("this JSON is neither a Kaeshi game nor one from Othello Quest");
}

std::string writeJson(const Game& game) {
  const GameInfo& info = game.info;
  std::string out;
  JsonObjectText root(out);
  root.text("format", kJsonFormatName);
  root.number("version", kJsonVersion);
  root.text("start", toString(game.start()));
  appendJsonPlayer(root, "black", info.black);
  appendJsonPlayer(root, "white", info.white);
  root.text("event", info.event);
  root.text("site", info.site);
  root.text("round", info.round);
  root.text("date", info.date);
  root.text("time", info.time);
  root.number("komi", info.komi);
  root.number("theoretical_black_discs", info.theoreticalBlackDiscs);
  if (const auto result = game.result()) appendJsonResult(root, *result);
  root.text("comment", game.node(kRoot).notes.comment);
  appendJsonLine(game, game.node(kRoot).firstChild, root.key("moves"));
  root.close();
  out += '\n';
  return out;
}

}  // namespace kaeshi::impl
