#include "core/position.hpp"

#include "core/rules.hpp"

namespace kaeshi::impl {
namespace {

const Rules& activeRules() {
  static const Rules& rules = rulesFor(activeCpuPath());
  return rules;
}

}  // namespace

Bitboard legalMoves(Position position) { return activeRules().legalMoves(position); }
Bitboard flips(Position position, Square square) { return activeRules().flips(position, square); }
Bitboard stableDiscs(Position position) { return activeRules().stableDiscs(position); }
std::uint64_t perft(Position position, int depth) { return activeRules().perft(position, depth); }

}  // namespace kaeshi::impl
