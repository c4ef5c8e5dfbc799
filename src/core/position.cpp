#include "core/position.hpp"

#include "core/rules.hpp"

namespace kaeshi::impl {

Bitboard legalMoves(Position position) { return activeRules().legalMoves(position); }
Bitboard flips(Position position, Square square) { return activeRules().flips(position, square); }
std::uint64_t perft(Position position, int depth) { return activeRules().perft(position, depth); }

}  // namespace kaeshi::impl
