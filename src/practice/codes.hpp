#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

constexpr Code kUnknownDeck{"practice.unknown_deck",
                            "the decks are repertoire, endgames, mistakes and themed, not {0}"};
constexpr Code kPuzzleStopped{"practice.puzzle_stopped",
                              "the puzzle was stopped before it was solved"};
constexpr Code kPuzzleSize{"practice.puzzle_size",
                           "a puzzle has {0} to {1} empty squares, not {2}"};
constexpr Code kPuzzleTooLarge{"practice.puzzle_too_large",
                               "a puzzle has at most {0} empty squares"};
constexpr Code kUnknownPuzzleKind{"practice.unknown_puzzle_kind",
                                  "puzzles cannot be chosen by {0}"};
constexpr Code kNoPuzzleGames{"practice.no_puzzle_games",
                              "there are no games to take puzzles from"};
constexpr Code kNoSuchPuzzle{"practice.no_such_puzzle",
                             "no new puzzle of this kind was found (games searched: {0}); try "
                             "another theme or difficulty, or other games"};
constexpr Code kBadLineName{"practice.bad_line_name",
                            "a line's name is at most {0} bytes of UTF-8"};
constexpr Code kRepertoireFull{"practice.repertoire_full",
                               "a repertoire holds at most {0} lines; none was added"};
constexpr Code kNoLine{"practice.no_line", "there is no line {0}"};
constexpr Code kBadOwnName{"practice.bad_own_name", "a name is 1 to {0} bytes of UTF-8"};

// Causes of archive.damaged.
constexpr Code kBadPracticeRecord{"practice.bad_record", "a practice record: {0}"};
constexpr Code kLineBranches{"practice.line_branches", "a repertoire line branches"};

}  // namespace kaeshi::impl::codes
