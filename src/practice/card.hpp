#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/symmetry.hpp"
#include "game/game.hpp"
#include "practice/schedule.hpp"
#include "study/review.hpp"

namespace kaeshi::impl {

// The numbers are stored.
enum class Deck : std::uint8_t { Repertoire = 0, Endgames = 1, Mistakes = 2, Themed = 3 };
inline constexpr std::array kDecks{Deck::Repertoire, Deck::Endgames, Deck::Mistakes, Deck::Themed};

// "repertoire", "endgames", "mistakes" or "themed".
std::string_view deckName(Deck deck);
// Throws Error for any other name.
Deck parseDeck(std::string_view name);

// What a position is known by: the same over all move orders and orientations.
inline Position practiceKey(Position position) { return canonical(position).position; }

// A position to find the move in.
struct Card {
  Board start{};
  // From `start` to the position, with the passes.
  std::vector<Square> moves{};
  Board board{};
  // The name of the line, or the players of the game.
  std::string source{};
  // In the repertoire: the right moves, and how the line goes on.
  Bitboard answers = 0;
  std::vector<Square> line{};
  // Among the mistakes and the themed puzzles: the game's move, as a review judges it.
  std::optional<ReviewedMove> mistake{};
  Schedule schedule{};

  static Card at(const Game& game, NodeId id);
  // `move` must be legal; it may be kPass.
  void advance(Square move);
  [[nodiscard]] Game game() const { return Game::fromMoves(moves, start); }
};

}  // namespace kaeshi::impl
