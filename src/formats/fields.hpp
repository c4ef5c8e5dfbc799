#pragma once

// What the readers and writers of several formats share.

#include <optional>
#include <string>
#include <string_view>

#include "base/message.hpp"
#include "game/game.hpp"

namespace kaeshi::impl {

// Game::play for a file: it keeps to kMaxGameNodes, and ignores passes written after the end.
NodeId playRecorded(Game& game, NodeId from, Square move, std::optional<Color> side = {});
void addComment(Game& game, NodeId id, std::string_view comment);

// Throws the Error for a game that is not Othello on 8x8.
[[noreturn]] void skipOtherGame(const Message& cause);
// The same, unless `size` is "8" or "8x8".
void requireStandardSize(std::string_view size);
// The same, unless `name` is Othello, Reversi or SGF's 2.
void requireOthello(std::string_view name);
// The same, unless `variant` is played by the standard rules.
void requireStandardVariant(std::string_view variant);
// Throws the Error for text that stands where move `number` should.
[[noreturn]] void refuseMoveText(std::string_view text, int number);

// A name or title on one line; empty for the "?" that stands for unknown.
std::string knownText(std::string_view text);

// Sets the seat, the level and the dealt moves. Text that makes no sense leaves its fact unknown,
// since another program may use the same key for something else.
void readSeating(std::string_view seat, std::string_view level, std::string_view dealtMoves,
                 GameInfo& info);

// GameInfo::dealtMoves of a record that says "0". There, 0 itself means that it says nothing.
constexpr int kNoneDealt = -1;
// The number that a record should give, if any.
std::optional<int> statedDealtMoves(const GameInfo& info);
void stateDealtMoves(int count, GameInfo& info);

// XOT deals the first eight moves, and a record tells of it only in its variant or event.
constexpr int kXotMoves = 8;
bool namesXot(std::string_view variantOrEvent);
void markXotOpening(std::string_view variant, Game& game);

// Black's share of the 64 discs, if the result can be told that way.
std::optional<int> blackDiscsOf(const GameResult& result);

}  // namespace kaeshi::impl
