#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "game/game.hpp"

namespace kaeshi::impl {

enum class GameFormat : std::uint8_t { Transcript, Board, Ggf, Sgf, Pgn, Wthor, Json };

// "transcript", "board", "ggf", "sgf", "pgn", "wthor", "json"
std::vector<std::string> gameFormatNames();
std::string_view gameFormatName(GameFormat format);
std::optional<GameFormat> parseGameFormat(std::string_view name);
// The format that a file name's extension stands for, if any.
std::optional<GameFormat> gameFormatOfFile(std::string_view fileName);
// ".sgf" and so on.
std::string_view fileExtension(GameFormat format);

// A whole file that holds one game. Text ends in a newline, and such files may be joined; GGF and
// JSON take one line. Throws Error if the format cannot hold the moves (WTHOR, from a set-up
// start).
std::string writeGame(const Game& game, GameFormat format);

// What writeGame leaves out, as in "ggf cannot hold variations", and what NBoard would refuse.
std::vector<Message> writeWarnings(const Game& game, GameFormat format);

// "f5d6c3": the moves up to `id`, without passes, the start or a newline.
std::string transcriptTo(const Game& game, NodeId id);

}  // namespace kaeshi::impl
