#include "core/symmetry.hpp"

#include "core/facts.hpp"

#include <set>

#include "support/cpu_paths.hpp"
#include "support/pitfalls.hpp"
#include "support/positions.hpp"

namespace kaeshi::impl {
namespace {

TEST(Symmetry, TakesASquareToItsEightImages) {
  std::string images;
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    images += moveName(transformSquare(parseSquare("b1").value(), symmetry));
    EXPECT_EQ(transformSquare(kPass, symmetry), kPass);
  }
  EXPECT_EQ(images, "b1g1b8g8a2a7h2h7");
}

TEST(Symmetry, SetsMoveAsTheirSquaresDoAndMoveBack) {
  for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    for (Square square = 0; square < kSquares; ++square) {
      const Square image = transformSquare(square, symmetry);
      ASSERT_EQ(transformSet(bit(square), symmetry), bit(image));
      ASSERT_EQ(transformSquare(image, inverse(symmetry)), square);
    }
  }
}

TEST(Symmetry, KeepsTheRulesAndTheCanonicalForm) {
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    const Position position = anyPosition(random, i % 61);
    for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const Position image = transform(position, symmetry);
      ASSERT_EQ(legalMoves(image), transformSet(legalMoves(position), symmetry));
      ASSERT_EQ(stableDiscs(image), transformSet(stableDiscs(position), symmetry));
      const Canonical least = canonical(image);
      ASSERT_EQ(least.position, canonical(position).position);
      ASSERT_EQ(transform(image, least.symmetry), least.position);
    }
  }
}

TEST(Symmetry, TheFourFormsOfAnOpeningAreOnePosition) {
  std::set<Position> forms;
  for (const char* opening : {"f5d6", "d3c5", "c4e3", "e6f4"}) {
    forms.insert(canonical(pitfalls::boardAfter(opening).position).position);
  }
  EXPECT_EQ(forms.size(), 1U);
  EXPECT_FALSE(forms.contains(canonical(pitfalls::boardAfter("f5f6").position).position));
}

}  // namespace
}  // namespace kaeshi::impl
