#include "cli/convert/position_output.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/common/game_output.hpp"
#include "formats/json.hpp"

namespace kaeshi::impl {
namespace {

// A game stands for its last position. The result and the notes belong to the whole game.
Game gameUpTo(const Game& game, NodeId id) {
  Game cut = Game::fromMoves(game.movesTo(id), game.start());
  cut.info = game.info;
  cut.info.result.reset();
  cut.info.theoreticalBlackDiscs.reset();
  cut.info.dealtMoves = std::min(game.info.dealtMoves, game.moveNumber(id));
  return cut;
}

std::string traceOf(const std::string& file, const Record& record, NodeId id) {
  return fmt::format("{}game {}, ply {}", file.empty() ? "" : printable(file) + ", ", record.number,
                     record.game.moveNumber(id));
}

std::string positionJson(const std::string& file, const Record& record, NodeId id) {
  const Game& game = record.game;
  const GameNode& node = game.node(id);
  nlohmann::ordered_json json = gameToJson(gameUpTo(game, id));
  json["board"] = toString(node.board);
  json["file"] = file.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(file);
  json["game"] = record.number;
  json["ply"] = game.moveNumber(id);
  json["played"] = nullptr;
  if (id != game.last()) json["played"] = moveName(game.node(node.firstChild).move);
  json["final_score"] = nullptr;
  if (const Board& end = game.lastBoard(); isGameOver(end.position)) {
    json["final_score"] = end.position.finalScore() * (end.toMove == node.board.toMove ? 1 : -1);
  }
  return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

std::string positionTranscript(const Game& game, NodeId id) {
  std::string moves(trimmed(writeGame(gameUpTo(game, id), GameFormat::Transcript)));
  // Or the moves of the next line would be read as following this board.
  if (id == kRoot) return moves + ';';
  // Without it, the line would stand for the position before the pass.
  if (game.node(id).move == kPass) moves += " pass";
  return moves;
}

}  // namespace

void printPositions(const std::string& file, const Record& record,
                    std::span<const NodeId> positions, GameFormat format, bool traces) {
  const Game& game = record.game;
  for (const NodeId id : positions) {
    const std::string trace = traces ? traceOf(file, record, id) : "";
    const std::string comment = traces ? " % " + trace : "";
    if (format == GameFormat::Board) {
      printGames(toString(game.node(id).board) + comment + '\n');
    } else if (format == GameFormat::Transcript) {
      printGames(positionTranscript(game, id) + comment + '\n');
    } else if (format == GameFormat::Json) {
      printGames(positionJson(file, record, id) + '\n');
    } else {
      Game cut = gameUpTo(game, id);
      cut.notes(kRoot).comment = trace;
      printGames(writeGame(cut, format));
    }
  }
}

}  // namespace kaeshi::impl
