#pragma once

// People's games, made into examples for the model of human play.

#include <filesystem>
#include <map>
#include <string>

#include "human/glance.hpp"
#include "human/known_lines.hpp"
#include "train/dataset.hpp"

namespace kaeshi::impl {

// A turn with more than one legal move.
struct PersonsChoice {
  Position position;
  Square move;
  int side;  // 0 for Black
  std::vector<Glance> glances{};

  // Of the move among the legal ones.
  [[nodiscard]] int index() const { return count(legalMoves(position) & (bit(move) - 1)); }
};

struct PeoplesGame {
  // Black's and White's. Games in which a name is empty are not taken for one player's.
  std::array<std::string, 2> names;
  int year = 0;
  std::vector<PersonsChoice> choices{};
  // What each side may be expected to lose in this game, in discs.
  std::array<float, 2> expectedLoss{};
};

// Fills in the glances. They are kept in `folder`, a file for each batch of games, and a later run
// on the same games and weights reads them from there.
void glanceAtGames(std::span<PeoplesGame> games, const EngineOptions& engine,
                   const std::filesystem::path& folder, const TrainingLog& log);

// Fills in each expected loss from the player's other games of that year, so that it cannot give
// away the moves of this one. The deepest glance is the judge.
void estimateStrengths(std::span<PeoplesGame> games);

// For each year that has games, the lines that were known before it; and under INT_MAX, those known
// after them all. Older games count for less.
std::map<int, KnownLines> linesKnownByYear(std::span<const PeoplesGame> games);

}  // namespace kaeshi::impl
