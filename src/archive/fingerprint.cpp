#include "archive/fingerprint.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "archive/digest.hpp"
#include "core/symmetry.hpp"

namespace kaeshi::impl {

std::int64_t fingerprintOf(const Board& start, std::string_view moves) {
  constexpr char kF5 = squareAt(5, 4);
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Board image{transform(start.position, symmetry), start.toMove};
    std::string turned(moves);
    for (char& move : turned) move = static_cast<char>(transformSquare(move, symmetry));
    const std::int64_t fingerprint = fingerprintAsPlayed(image, turned);
    if (image == Board{} && turned.starts_with(kF5)) return fingerprint;
    least = std::min(least, fingerprint);
  }
  return least;
}

std::int64_t fingerprintAsPlayed(const Board& start, std::string_view moves) {
  Digest digest;
  digest.add(start);
  for (const char move : moves) digest.add(move);
  return digest.value();
}

}  // namespace kaeshi::impl
