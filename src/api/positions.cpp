// The moves, positions and games of <kaeshi/kaeshi.h>.

#include <array>

#include "api/arguments.hpp"
#include "api/boundary.hpp"
#include "base/text.hpp"
#include "formats/board_text.hpp"
#include "formats/codes.hpp"
#include "formats/transcript.hpp"
#include "game/limits.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

static_assert(kPass == KAESHI_PASS && kNoMove == KAESHI_NO_MOVE);

Board boardOf(const KaeshiPosition& position) {
  return Board::fromDiscs(position.black, position.white,
                          position.to_move == KAESHI_WHITE ? Color::White : Color::Black);
}

KaeshiPosition exported(const Board& board) {
  return {board.discs(Color::Black), board.discs(Color::White),
          board.toMove == Color::Black ? KAESHI_BLACK : KAESHI_WHITE};
}

KaeshiGame exported(const Game& game) {
  const std::vector<Square> moves = game.movesTo(game.last());
  KaeshiGame result{exported(game.start()), static_cast<std::int32_t>(moves.size()), {}};
  std::copy(moves.begin(), moves.end(), result.moves);
  return result;
}

Game gameFromText(const char* raw) {
  const std::string_view given(&required(raw, "text"));
  if (given.size() > kMaxLineBytes) {
    throw Error("the text is longer than the limit of " + std::to_string(kMaxLineBytes >> 10) +
                " KB");
  }
  std::string text = foldToAscii(given);
  std::replace_if(text.begin(), text.end(), isSpace, ' ');
  Game game;
  if (looksLikeCells(text)) {
    const CellRun run = scanCells(text);
    game = Game(boardFromCells(run));
    if (run.rest == ";" || looksLikeScores(run.rest)) return game;
    text = run.rest;
  } else if (const MoveLine line = readMoves(text); line.moves.empty() && line.stray.empty()) {
    throw Error(codes::kNoGameFound);
  }
  playLine(game, kRoot, readMoves(text));
  return game;
}

// The caller may have written anything into the game, so its moves are replayed.
Board boardAfterPlies(const KaeshiGame& game, int plies) {
  checkRange("ply_count", game.ply_count, 0, KAESHI_MAX_PLIES);
  checkRange("plies", plies, 0, game.ply_count);
  Board board = checkedBoard(&game.start);
  for (int ply = 0; ply < plies; ++ply) board = playChecked(board, game.moves[ply]);
  return board;
}

}  // namespace

Board checkedBoard(const KaeshiPosition* position) {
  checkRange("to_move", required(position, "position").to_move, KAESHI_BLACK, KAESHI_WHITE);
  const Board board = boardOf(*position);
  checkDiscs(board.position);
  return board;
}

}  // namespace kaeshi::impl

using namespace kaeshi::impl;

const char* kaeshi_move_name(int32_t move) {
  static constexpr auto kNames = [] {
    std::array<std::array<char, 3>, kSquares> names{};
    for (Square square = 0; square < kSquares; ++square) {
      names[square] = {"abcdefgh"[columnOf(square)], "12345678"[rowOf(square)]};
    }
    return names;
  }();
  if (move >= 0 && move < kSquares) return kNames[move].data();
  return move == kPass ? "pass" : "-";
}

KaeshiStatus kaeshi_move_parse(const char* name, int32_t* move) {
  return guarded([&] { required(move, "move") = checkedMove(&required(name, "name")); });
}

KaeshiPosition kaeshi_position_start() { return exported(kaeshi::impl::Board{}); }

KaeshiStatus kaeshi_position_parse(const char* text, KaeshiPosition* position) {
  return guarded(
      [&] { required(position, "position") = exported(gameFromText(text).lastBoard()); });
}

KaeshiStatus kaeshi_position_format(const KaeshiPosition* position, char* text) {
  return guarded([&] {
    const std::string cells = toString(checkedBoard(position));
    std::copy_n(cells.c_str(), KAESHI_POSITION_TEXT_SIZE, &required(text, "text"));
  });
}

KaeshiStatus kaeshi_position_play(KaeshiPosition* position, int32_t move) {
  return guarded([&] { *position = exported(playChecked(checkedBoard(position), move)); });
}

uint64_t kaeshi_position_legal_moves(KaeshiPosition position) {
  return legalMoves(boardOf(position).position);
}

int32_t kaeshi_position_is_over(KaeshiPosition position) {
  return isGameOver(boardOf(position).position) ? 1 : 0;
}

int32_t kaeshi_position_final_score(KaeshiPosition position) {
  return boardOf(position).position.finalScore();
}

KaeshiStatus kaeshi_game_parse(const char* text, KaeshiGame* game) {
  return guarded([&] { required(game, "game") = exported(gameFromText(text)); });
}

KaeshiStatus kaeshi_game_play(KaeshiGame* game, int32_t move) {
  return guarded([&] {
    const int plies = required(game, "game").ply_count;
    // Legal plies always fit: each fills a square, or is a pass before one that does.
    const bool passedFirst = replayMove(boardAfterPlies(*game, plies), move).passedFirst;
    if (passedFirst) game->moves[game->ply_count++] = kPass;
    game->moves[game->ply_count++] = static_cast<std::uint8_t>(move);
  });
}

KaeshiStatus kaeshi_game_position(const KaeshiGame* game, int32_t plies, KaeshiPosition* position) {
  return guarded([&] {
    required(position, "position") = exported(boardAfterPlies(required(game, "game"), plies));
  });
}
