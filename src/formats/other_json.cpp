#include "formats/other_json.hpp"

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "core/symmetry.hpp"
#include "formats/codes.hpp"
#include "formats/dates.hpp"
#include "formats/fields.hpp"
#include "formats/labels.hpp"
#include "formats/results.hpp"
#include "formats/transcript.hpp"

namespace kaeshi::impl {
namespace {

// "LOSE:RESIGN", for the side to move.
std::optional<GameResult> questResult(const std::string& status, const Board& board) {
  const bool won = status.starts_with("WIN");
  if (!won && !status.starts_with("LOSE")) {
    return status.starts_with("DRAW") ? std::optional(GameResult::fromBlackLead(0)) : std::nullopt;
  }
  return GameResult{
      .winner = won ? board.toMove : other(board.toMove),
      .margin = {},
      .ending = status.ends_with("DISCONNECT") ? Ending::Timeout : endingNamedIn(status)};
}

void readQuestJson(const GameJson& root, const GameJson& position, Record& record) {
  if (const auto size = jsonNumber(position, "size")) requireStandardSize(numberText(*size));
  const GameJson* moves = jsonMember(position, "moves", "array");
  if (moves == nullptr) throw Error(codes::kQuestWithoutMoves);
  Game& game = record.game;
  NodeId at = playLine(game, kRoot, readMoves(foldToAscii(jsonText(position, "startPos"))));
  game.info.dealtMoves = game.moveNumber(at);
  for (const GameJson& entry : *moves) {
    if (!entry.is_object()) throw Error(codes::kQuestBadMove);
    const std::string name = jsonText(entry, "m");
    if (!name.empty()) at = playJsonMove(game, at, name);
    const std::string status = jsonScalar(entry, "s");
    const Board& board = game.node(at).board;
    if (status.empty() || isGameOver(board.position)) continue;
    // Only an entry of its own is known to speak for the side to move.
    game.info.result = name.empty() ? questResult(status, board) : std::nullopt;
    if (!game.info.result) record.warnings.emplace_back(codes::kLeftOut, excerpt(status));
  }
  if (const GameJson* players = jsonMember(root, "players", "array");
      players != nullptr && players->size() == 2) {
    const auto playerOf = [](const GameJson& player) {
      return Player{jsonText(player, "name"), parseNumber(jsonScalar(player, "oldR")), {}};
    };
    game.info.black = playerOf(players->front());
    game.info.white = playerOf(players->back());
  }
  readDate(jsonScalar(root, "created"), game.info);
}

// Egaroucid counts from h8, so its squares and bits are ours turned half way round.
constexpr Symmetry kHalfTurn = 3;

Board egaroucidBoard(const GameJson& entry, const std::string& key) {
  const auto discs = [&](const char* name) {
    const GameJson* set = jsonMember(entry, name, "number");
    if (set == nullptr || !set->is_number_unsigned()) throw Error(codes::kEgaroucidBadBoard, key);
    return transformSet(set->get<Bitboard>(), kHalfTurn);
  };
  const Position position{discs("board_player"), discs("board_opponent")};
  if ((position.player & position.opponent) != 0) throw Error(codes::kEgaroucidBadBoard, key);
  return {position, jsonNumber(entry, "player") == 1 ? Color::White : Color::Black};
}

// It has a member for each number of discs, with the board and the move that led there.
std::optional<Game> egaroucidGame(const GameJson& root) {
  std::optional<Game> game;
  for (int discs = 0; discs <= kSquares; ++discs) {
    const std::string key = std::to_string(discs);
    if (!root.contains(key) || !root[key].contains("board_player")) continue;
    const Board board = egaroucidBoard(root[key], key);
    if (!game) {
      game.emplace(board);
      continue;
    }
    const Bitboard placed = game->lastBoard().position.empties() & ~board.position.empties();
    if (count(placed) == 1) playRecorded(*game, game->last(), firstSquare(placed));
    for (const Color side : {Color::Black, Color::White}) {
      if (game->lastBoard().discs(side) != board.discs(side))
        throw Error(codes::kEgaroucidBadBoard, key);
    }
  }
  return game;
}

// Other members are a program's own business, such as a search's figures.
LabelledValues labelledMembers(const GameJson& root) {
  LabelledValues values;
  for (const auto& [key, member] : root.items()) {
    std::string text = jsonScalar(root, key.c_str());
    const std::optional<Label> label = labelOf(key);
    if (label == Label::Moves && member.is_array()) {
      for (const GameJson& move : member)
        text += move.is_string() ? move.get<std::string>() + " " : "";
    }
    // A search's score is no problem's, and Egaroucid counts -1 discs until the end.
    const bool isFigure = member.is_number() && (label == Label::Score || label == Label::Moves ||
                                                 (text == "-1" && label != Label::Winner));
    if (label && !isFigure) values.add(key, text);
  }
  return values;
}

}  // namespace

void readOtherJson(const GameJson& root, Record& record) {
  if (root.contains("position") && root["position"].is_object()) {
    return readQuestJson(root, root["position"], record);
  }
  LabelledValues values = labelledMembers(root);
  if (std::optional<Game> game = egaroucidGame(root)) {
    record.game = std::move(*game);
    // Newer versions repeat the moves.
    values.take(Label::Moves);
  } else if (values.findGame()) {
    values.readGame(record);
  } else {
    throw Error(codes::kJsonNotAGame);
  }
  values.describe(record);
}

}  // namespace kaeshi::impl
