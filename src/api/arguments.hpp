#pragma once

// Checks on what programs hand to the C interface and to the Python package. Each throws Error.

#include <filesystem>
#include <optional>
#include <string_view>

#include "core/board.hpp"
#include "human/sparring.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

void checkRange(std::string_view name, std::int64_t value, std::int64_t least, std::int64_t most);
void checkDiscs(Position position);
void checkLimits(const Limits& limits);
Square checkedMove(std::string_view name);

// What is not given takes its default: every core, and the built-in weights.
EngineOptions checkedOptions(std::optional<int> threads, std::optional<int> hashMegabytes,
                             const std::optional<std::filesystem::path>& weightsFile);

// A level as it was rated, if it is given kRatedTime.
SparringPartner ratedLevel(int level, std::uint64_t seed);

// Plays for the side to move, and so never passes unasked.
Board playChecked(const Board& board, Square move);

}  // namespace kaeshi::impl
