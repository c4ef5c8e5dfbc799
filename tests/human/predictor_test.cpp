#include "human/predictor.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <filesystem>

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "core/symmetry.hpp"
#include "human/human_model.hpp"
#include "human/levels.hpp"
#include "human_support.hpp"
#include "support/positions.hpp"

namespace kaeshi::impl {
namespace {

TEST(Predictor, GivesEveryLegalMoveAChanceAndTheySumToOne) {
  Predictor predictor(kTinyEngine);
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    const Position position = anyPosition(random, 1 + round % 59);
    if (legalMoves(position) == 0) continue;
    const double loss = std::array{0.0, 4.0, 45.0, 181.0, 1e9}[round % 5];
    const std::vector<MoveChance> chances = predictor.chances(position, loss);
    Bitboard moves = 0;
    for (const MoveChance& each : chances) moves |= bit(each.move);
    EXPECT_EQ(moves, legalMoves(position));
    EXPECT_EQ(std::ssize(chances), count(moves));
    EXPECT_NEAR(chanceOf(chances, kAllSquares), 1, 1e-9);
    EXPECT_GE(chances.back().chance, 0);
    EXPECT_TRUE(std::ranges::is_sorted(chances, std::greater{}, &MoveChance::chance));
  }
}

TEST(Predictor, PassesAndKnowsWhenTheGameIsOver) {
  Predictor predictor(kTinyEngine);
  const auto passing = predictor.chances(pitfalls::boardAfter(pitfalls::kEarlyPass).position, 45);
  ASSERT_EQ(passing.size(), 1U);
  EXPECT_EQ(passing[0].move, kPass);
  EXPECT_EQ(passing[0].chance, 1);
  EXPECT_EQ(chanceOf(passing, kAllSquares), 0);
  EXPECT_TRUE(predictor.chances(pitfalls::boardAfter(pitfalls::kWipeOut).position, 45).empty());
}

TEST(Predictor, NeitherTurningTheBoardNorAnEarlierCallChangesAChance) {
  Predictor used(kTinyEngine);
  Random random(2);
  for (int empties = 3; empties < 60; empties += 2) {
    const Position position = randomPosition(random, empties);
    if (legalMoves(position) == 0) continue;
    const auto symmetry = static_cast<Symmetry>(randomBelow(random, kSymmetries));
    const auto turned = used.chances(transform(position, symmetry), 45);
    const auto again = used.chances(position, 45);
    for (const MoveChance& each : Predictor(kTinyEngine).chances(position, 45)) {
      EXPECT_EQ(chanceOf(again, bit(each.move)), each.chance);
      EXPECT_NEAR(chanceOf(turned, bit(transformSquare(each.move, symmetry))), each.chance, 1e-9);
    }
  }
}

TEST(Predictor, EachLevelIsLikelierToFindTheBestMoveThanTheOneBelow) {
  Predictor predictor(kTinyEngine);
  Engine engine(kTinyEngine);
  Random random(3);
  std::array<double, kTopLevel> found{};
  for (int empties = 14; empties < 54; ++empties) {
    const Position position = randomPosition(random, empties);
    if (legalMoves(position) == 0) continue;
    const Bitboard best = bit(engine.search(position, {.depth = 5}).best().move);
    for (int level = 1; level <= kTopLevel; ++level) {
      const int loss = describeLevel(level).discsLostPerGame;
      found[level - 1] += chanceOf(predictor.chances(position, loss), best);
    }
  }
  EXPECT_EQ(std::ranges::adjacent_find(found, std::greater_equal{}), found.end());
}

TEST(Predictor, KnowsThatPeopleShunTheParallelOpening) {
  const auto chances = Predictor(kTinyEngine).chances(pitfalls::boardAfter("f5").position, 45);
  EXPECT_EQ(chances.back().move, parseSquare("f4"));
  EXPECT_LT(chances.back().chance, 0.1);
}

TEST(HumanModelFile, TheBuiltInOneIsSmallAndIsWrittenAsItWasRead) {
  EXPECT_LE(std::filesystem::file_size("assets/human.bin"), 1'000'000U);
  const HumanModel copy = HumanModel::fromBytes(builtInHumanModel().fileContent(), "copy");
  const Position position = pitfalls::boardAfter(pitfalls::kFullGame, 20).position;
  EXPECT_NEAR(Predictor(kTinyEngine, &copy).chances(position, 45).front().chance,
              Predictor(kTinyEngine).chances(position, 45).front().chance, 1e-5);
  EXPECT_EQ(copy.lines.entries, builtInHumanModel().lines.entries);
}

TEST(HumanModelFile, RefusesOneThatIsCutShortOrHoldsImpossibleNumbers) {
  HumanModel model;
  const std::string sound = model.fileContent();
  EXPECT_NO_THROW(HumanModel::fromBytes(sound, "m"));
  EXPECT_THROW(HumanModel::fromBytes(sound.substr(0, sound.size() - 1), "m"), Error);
  const FileKind kind{"KAESHIHM", 1, codes::kSealedTrainingData};
  for (const std::string& payload :
       {sound.substr(kSealBytes, 99), sound.substr(kSealBytes) + "x"}) {
    EXPECT_THROW(HumanModel::fromBytes(seal(kind, payload), "m"), Error);
  }
  model.network->layers.output[0] = NAN;
  EXPECT_THROW(HumanModel::fromBytes(model.fileContent(), "m"), Error);
}

}  // namespace
}  // namespace kaeshi::impl
