#include "core/facts.hpp"

#include "core/rules.hpp"

namespace kaeshi::impl {

Bitboard stableDiscs(Position position) { return activeRules().stableDiscs(position); }

std::vector<Bitboard> emptyRegions(Position position) {
  std::vector<Bitboard> regions;
  for (Bitboard rest = position.empties(); rest != 0; rest ^= regions.back()) {
    Bitboard region = bit(firstSquare(rest));
    while ((dilate(region) & rest) != region) region = dilate(region) & rest;
    regions.push_back(region);
  }
  return regions;
}

}  // namespace kaeshi::impl
