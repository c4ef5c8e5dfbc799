#pragma once

#include <set>
#include <span>

#include "practice/card.hpp"

namespace kaeshi::impl {

// Moves that the user means to play with one colour.
struct RepertoireLine {
  std::int64_t id = 0;
  Color side = Color::Black;
  std::string name{};
  // It has no variations.
  Game game{};

  // Whether it is `shorter` and more, in any orientation.
  [[nodiscard]] bool extends(const RepertoireLine& shorter) const;
};

// One line for each end of the game's tree.
std::vector<RepertoireLine> linesOf(const Game& game, Color side, const std::string& name);

// Lines as positions, so that those which meet, in any order or orientation, share their cards.
class Repertoire {
 public:
  explicit Repertoire(std::span<const RepertoireLine> lines);

  // False if the line has nothing that is not here already.
  bool add(const RepertoireLine& line);
  // One for each position where a wrong move is possible, in the order of the lines.
  [[nodiscard]] std::vector<Card> cards() const;

 private:
  std::vector<Card> cards_;
  std::set<Position> asked_;
  // Where the user's moves lead. Any move to one of these is right.
  std::set<Position> reached_;
};

}  // namespace kaeshi::impl
