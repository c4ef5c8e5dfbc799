#pragma once

#include "system/output_file.hpp"

namespace kaeshi::impl {

// Games in any format, for a file that is replaced.
OutputKind gamesKind();
// Games as text that more can be added to.
OutputKind gameLinesKind();

// Whether an earlier stage of a game counts as that game.
enum class Growth : bool { None, Expected };

// Replaces a file of games. If it holds any game that `games` does not, it is first kept as a
// backup, with a notice on stderr.
void replaceGames(const OutputFile& file, const std::string& games, Growth growth = Growth::None);

}  // namespace kaeshi::impl
