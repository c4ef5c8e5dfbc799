#include "formats/fields.hpp"

#include <array>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "game/limits.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {

NodeId playRecorded(Game& game, NodeId from, Square move, std::optional<Color> side) {
  if (game.size() > kMaxGameNodes) {
    throw Error(codes::kGameTooManyMoves, kMaxGameNodes);
  }
  if (move == kPass && isGameOver(game.node(from).board.position)) return from;
  return game.play(from, move, side);
}

void addComment(Game& game, NodeId id, std::string_view comment) {
  std::string& all = game.notes(id).comment;
  if (!all.empty() && !comment.empty()) all += '\n';
  all += comment;
}

void skipOtherGame(const Message& cause) { throw Error(codes::kOtherGameSkipped, cause); }

void requireStandardSize(std::string_view size) {
  const std::string text = lowered(compacted(size));
  if (text == "8" || text == "8x8" || text == "8:8") return;
  const std::optional<int> side = parseInteger(text);
  skipOtherGame(
      Message(codes::kOtherBoardSize,
              side ? std::to_string(*side) + 'x' + std::to_string(*side) : excerpt(size)));
}

void requireOthello(std::string_view name) {
  const std::string text = lowered(compacted(name));
  if (text == "2" || text == "othello" || text == "reversi") return;
  skipOtherGame(text == "1" ? Message(codes::kOtherGameGo)
                            : Message(codes::kOtherGame, excerpt(name)));
}

void requireStandardVariant(std::string_view variant) {
  constexpr std::array kStandard = {"",       "xot",    "othello",      "reversi", "standard",
                                    "normal", "random", "fromposition", "8x8"};
  if (std::find(kStandard.begin(), kStandard.end(), lowered(compacted(variant))) ==
      kStandard.end()) {
    skipOtherGame(Message(codes::kOtherVariant, excerpt(variant)));
  }
}

void refuseMoveText(std::string_view text, int number) {
  const bool half = text.size() == 1 && isOneOf(toLower(text[0]), "abcdefgh12345678");
  throw Error(half ? codes::kHalfAMove : codes::kNotAMove, number, excerpt(text));
}

std::string knownText(std::string_view text) {
  text = trimmed(text);
  if (text == "-" || text.find_first_not_of('?') == std::string_view::npos) return {};
  std::string line(text);
  std::replace(line.begin(), line.end(), '\n', ' ');
  return line;
}

void readSeating(std::string_view seat, std::string_view level, std::string_view dealtMoves,
                 GameInfo& info) {
  if (const auto side = parseColorName(seat)) info.seat = side;
  if (const int number = parseInteger(level).value_or(0); number > 0) info.level = number;
  if (const int moves = parseInteger(dealtMoves).value_or(-1); moves >= 0 && moves < kSquares) {
    stateDealtMoves(moves, info);
  }
}

std::optional<int> statedDealtMoves(const GameInfo& info) {
  if (info.dealtMoves == 0) return std::nullopt;
  return std::max(info.dealtMoves, 0);
}

void stateDealtMoves(int count, GameInfo& info) {
  info.dealtMoves = count > 0 ? count : kNoneDealt;
}

bool namesXot(std::string_view variantOrEvent) {
  const std::string text = " " + lowered(variantOrEvent);
  for (std::size_t at = 0; (at = text.find("xot", at + 1)) != std::string::npos;) {
    if (!isLetter(text[at - 1]) && !isLetter(charAt(text, at + 3))) return true;
  }
  return false;
}

void markXotOpening(std::string_view variant, Game& game) {
  if (game.info.dealtMoves != 0 || game.start() != Board{}) return;
  if (!namesXot(variant) && !namesXot(game.info.event)) return;
  game.info.dealtMoves = std::min(kXotMoves, game.moveNumber(game.last()));
}

std::optional<int> blackDiscsOf(const GameResult& result) {
  const std::optional<double> lead = result.blackLead();
  if (!lead || std::abs(*lead) > kMaxDiscScore || std::fmod(*lead, 2) != 0) return std::nullopt;
  return (kSquares + static_cast<int>(*lead)) / 2;
}

}  // namespace kaeshi::impl
