// Our own JSON game, which docs/formats.md describes.

#include "formats/json.hpp"

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/board_text.hpp"
#include "formats/codes.hpp"
#include "formats/dates.hpp"
#include "formats/fields.hpp"
#include "formats/json_members.hpp"
#include "formats/other_json.hpp"
#include "game/limits.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kJsonFormatName = "kaeshi-game";
constexpr int kJsonVersion = 1;
constexpr int kNestingOfVariation = 3;  // a move, its list of variations, and the line
constexpr std::array<std::string_view, 4> kEndingNames = {"normal", "resigned", "timeout",
                                                          "agreed"};

void readJsonLine(const GameJson& line, Game& game, NodeId at, int depth) {
  if (depth > kMaxNesting) throw Error(codes::kRecordTooDeep, kMaxNesting);
  if (!line.is_array()) throw Error(codes::kJsonBadVariation);
  for (const GameJson& entry : line) {
    const NodeId before = at;
    at = playJsonMove(game, at,
                      entry.is_string() ? entry.get<std::string>() : jsonText(entry, "move"));
    addComment(game, at, jsonText(entry, "comment"));
    if (const auto eval = jsonNumber(entry, "eval")) game.notes(at).eval = eval;
    if (const auto seconds = jsonAmount(entry, "seconds")) game.notes(at).seconds = seconds;
    if (const GameJson* variations = jsonMember(entry, "variations", "array")) {
      for (const GameJson& variation : *variations)
        readJsonLine(variation, game, before, depth + kNestingOfVariation);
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
  // NOLINTNEXTLINE(readability-qualified-auto): not every library's iterator is a pointer
  const auto named =
      std::find(kEndingNames.begin(), kEndingNames.end(), ending.empty() ? "normal" : ending);
  if (named == kEndingNames.end()) throw Error(codes::kJsonUnknownValue, "ending", excerpt(ending));
  if (!winner.empty() && !parseColorName(winner)) {
    throw Error(codes::kJsonUnknownValue, "winner", excerpt(winner));
  }
  GameResult result =
      GameResult::fromBlackLead(0, static_cast<Ending>(named - kEndingNames.begin()));
  if (!winner.empty()) {
    result.winner = parseColorName(winner);
    result.margin = jsonAmount(object, "margin");
  }
  return result;
}

Board readJsonStart(const std::string& text) {
  if (text.empty()) return {};
  const CellRun run = scanCells(foldToAscii(text));
  const Board board = boardFromCells(run);
  if (!run.rest.empty()) throw Error(codes::kJsonTextAfterStart, excerpt(run.rest));
  return board;
}

Game readOwnJson(const GameJson& root) {
  const std::optional<double> version = jsonNumber(root, "version");
  if (!version) throw Error(codes::kJsonMissingKey, "version");
  if (version != kJsonVersion) {
    throw Error(codes::kJsonGameVersion, numberText(*version), kJsonVersion);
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
    if (*discs > kSquares) throw Error(codes::kJsonTooGreat, "theoretical_black_discs", kSquares);
    info.theoreticalBlackDiscs = static_cast<int>(*discs);
  }
  if (const GameJson* result = jsonMember(root, "result", "object"))
    info.result = readJsonResult(*result);
  readSeating(jsonScalar(root, "seat"), jsonScalar(root, "level"), jsonScalar(root, "dealt_moves"),
              info);
  addComment(game, kRoot, jsonText(root, "comment"));
  const GameJson* moves = jsonMember(root, "moves", "array");
  if (moves == nullptr) throw Error(codes::kJsonMissingKey, "moves");
  readJsonLine(*moves, game, kRoot, 2);
  if (const GameJson* continuations = jsonMember(root, "continuations", "array")) {
    const NodeId end = game.last();
    for (const GameJson& line : *continuations) readJsonLine(line, game, end, kNestingOfVariation);
    game.endAt(end);
  }
  return game;
}

using WrittenJson = nlohmann::ordered_json;

void putText(WrittenJson& object, const char* key, const std::string& text) {
  if (!text.empty()) object[key] = text;
}

// A whole number is written without a fraction.
void putNumber(WrittenJson& object, const char* key, const std::optional<double>& value) {
  constexpr double kLargestExactInteger = 0x1p53;
  if (!value) return;
  const bool whole = *value == std::floor(*value) && std::abs(*value) <= kLargestExactInteger;
  object[key] = whole ? WrittenJson(static_cast<std::int64_t>(*value)) : WrittenJson(*value);
}

void putPlayer(WrittenJson& root, const char* key, const Player& player) {
  if (player == Player{}) return;
  WrittenJson& object = root[key];
  putText(object, "name", player.name);
  putNumber(object, "rating", player.rating);
  if (!player.clock) return;
  putNumber(object["clock"], "main", player.clock->main);
  putNumber(object["clock"], "increment", player.clock->increment);
  putNumber(object["clock"], "grace", player.clock->grace);
}

WrittenJson resultToJson(const GameResult& result) {
  WrittenJson object;
  object["winner"] = result.winner ? WrittenJson(colorName(*result.winner)) : WrittenJson();
  putNumber(object, "margin", result.margin);
  object["ending"] = kEndingNames[static_cast<std::size_t>(result.ending)];
  return object;
}

// Recursion goes no deeper than a line is long.
WrittenJson lineToJson(const Game& game, NodeId first) {
  WrittenJson line = WrittenJson::array();
  for (NodeId id = first; id != kNoNode; id = game.node(id).firstChild) {
    const GameNode& node = game.node(id);
    WrittenJson& entry = line.emplace_back();
    entry["move"] = moveName(node.move);
    putText(entry, "comment", node.notes.comment);
    putNumber(entry, "eval", node.notes.eval);
    putNumber(entry, "seconds", node.notes.seconds);
    if (game.node(node.parent).firstChild != id) continue;
    for (NodeId rival = node.nextSibling; rival != kNoNode; rival = game.node(rival).nextSibling) {
      entry["variations"].push_back(lineToJson(game, rival));
    }
  }
  return line;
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
      throw Error(codes::kJsonCutOff);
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

void readJson(std::string_view text, Record& record) {
  GameJson root;
  try {
    root = GameJson::parse(text);
  } catch (const GameJson::parse_error& error) {
    // The parser's own words are in English alone.
    std::size_t at = std::min<std::size_t>(error.byte, text.size()) - 1;
    while (at > 0 && (isLetter(text[at - 1]) || !isAscii(text[at - 1]))) --at;
    throw Error(codes::kJsonSyntax, excerpt(text.substr(at)));
  } catch (const GameJson::out_of_range&) {
    throw Error(codes::kJsonHugeNumber);
  }
  if (jsonScalar(root, "format") == kJsonFormatName) {
    record.game = readOwnJson(root);
  } else {
    readOtherJson(root, record);
  }
}

Game gameFromJson(const nlohmann::json& root) {
  if (jsonText(root, "format") != kJsonFormatName) throw Error(codes::kJsonNotAGame);
  return readOwnJson(root);
}

nlohmann::ordered_json gameToJson(const Game& game) {
  const GameInfo& info = game.info;
  WrittenJson root;
  root["format"] = kJsonFormatName;
  root["version"] = kJsonVersion;
  root["start"] = toString(game.start());
  putPlayer(root, "black", info.black);
  putPlayer(root, "white", info.white);
  putText(root, "event", info.event);
  putText(root, "site", info.site);
  putText(root, "round", info.round);
  putText(root, "date", info.date);
  putText(root, "time", info.time);
  putNumber(root, "komi", info.komi);
  putNumber(root, "theoretical_black_discs", info.theoreticalBlackDiscs);
  if (info.seat) root["seat"] = colorName(*info.seat);
  putNumber(root, "level", info.level);
  if (const auto dealt = statedDealtMoves(info)) root["dealt_moves"] = *dealt;
  if (const auto result = game.result()) root["result"] = resultToJson(*result);
  putText(root, "comment", game.node(kRoot).notes.comment);
  root["moves"] = lineToJson(game, game.node(kRoot).firstChild);
  for (const NodeId first : game.continuations()) {
    root["continuations"].push_back(lineToJson(game, first));
  }
  return root;
}

std::string writeJson(const Game& game) {
  return gameToJson(game).dump(-1, ' ', false, WrittenJson::error_handler_t::replace) + '\n';
}

}  // namespace kaeshi::impl
