#include <gtest/gtest.h>

#include <span>
#include <thread>

#include "core/random.hpp"
#include "eval/weights.hpp"
#include "runtime/native_engine.hpp"
#include "search/hash_table.hpp"
#include "search/leaf_cache.hpp"
#include "search/tuning.hpp"

namespace kaeshi::impl {
namespace {

TEST(HashEntry, KeepsEveryField) {
  for (const int units : {-kMaxScore.units, -1, 0, 1, kMaxScore.units}) {
    for (const Square move : {0, 63, kNoMove}) {
      const HashEntry entry({units}, Bound::Upper, Draft::exact(), move);
      EXPECT_EQ(entry.score().units, units);
      EXPECT_EQ(entry.move(), move);
      EXPECT_TRUE(entry.bound() == Bound::Upper && entry.draft() == Draft::exact());
    }
  }
  EXPECT_EQ(HashEntry().move(), kNoMove);
}

TEST(HashTable, ForgetsEverythingHoweverFullItWas) {
  HashTable table(1);
  Random random(1);
  const HashEntry entry(Scaled::fromDiscs(4), Bound::Both, Draft::exact(), 19);
  // The table lists 2,048 buckets, which about 2,190 positions fill.
  for (const int stores : {1, 100, 2150, 2190, 2230, 20'000, 3}) {
    std::vector<Position> stored;
    while (std::ssize(stored) < stores) {
      const Bitboard player = random();
      table.store(stored.emplace_back(Position{player, random() & ~player}), entry);
    }
    ASSERT_EQ(table.probe(stored.back()).bound(), Bound::Both);
    table.clear();
    for (const Position position : stored) ASSERT_EQ(table.probe(position).bound(), Bound::None);
  }
}

TEST(HashTable, NeverLetsASelectiveBoundServeAnExactSearch) {
  HashTable table(0);
  const Position position = Position::start();
  const Scaled four = Scaled::fromDiscs(4);
  table.store(position, {four, Bound::Lower, Draft::selective(Draft::kConfidenceLevels - 1), 19});
  EXPECT_FALSE(table.probe(position).settles({}, Draft::exact()));
  EXPECT_TRUE(table.probe(position).settles({}, Draft::midgame(20)));
  table.store(position, {four, Bound::Upper, Draft::exact(), kNoMove});
  EXPECT_FALSE(table.probe(position).showsAbove({}, Draft::exact()));
  table.store(position, {four, Bound::Lower, Draft::selective(0), 19});
  EXPECT_FALSE(table.probe(position).showsAbove({}, Draft::exact()));
}

TEST(HashTable, NeverGivesAnotherPositionsEntryWhileThreadsFightOverIt) {
  HashTable table(0);
  std::atomic<int> hits{0};
  std::atomic<int> wrong{0};
  {
    std::vector<std::jthread> threads(4);
    for (std::size_t seed = 0; seed < threads.size(); ++seed) {
      threads[seed] = std::jthread([&, seed] {
        Random random(seed);
        for (int i = 0; i < 100000; ++i) {
          // Positions share halves, so a torn entry would match one of them.
          const int number = randomBelow(random, 64);
          const Position position{bit(number % 8), bit(8 + number / 8)};
          const HashEntry found = table.probe(position);
          if (found.bound() != Bound::None) ++(found.score().units == number ? hits : wrong);
          table.store(position, {{number}, Bound::Lower, Draft::exact(), 0});
        }
      });
    }
  }
  EXPECT_GT(hits, 1000);
  EXPECT_EQ(wrong, 0);
}

template <const int& Bits>
void checkLeafCache() {
  LeafCache<Bits> cache;
  Random random(5);
  for (int i = 0; i < 2000; ++i) {
    const auto [player, opponent] = randomPosition(random, 10);
    const std::uint64_t key = leafKeyOf(player, opponent);
    const int score = 2 * randomBelow(random, 65) - 64;
    const int side = i % 2 == 0 ? 1 : -1;
    cache.store(key, opponent, score, score - side);
    ASSERT_EQ(cache.probe(key, opponent, score - side), score);
    ASSERT_EQ(cache.probe(key, opponent, score + side), kNotCached);
    ASSERT_EQ(cache.probe(key, opponent ^ bit(i % 64), score - side), kNotCached);
    ASSERT_EQ(cache.probe(key ^ bit(i % 40), opponent, score - side), kNotCached);
  }
}

TEST(LeafCache, AnswersOnlyForItsOwnPositionAndSideAtAnySize) {
  static constexpr int kTooFewBits = 4;
  checkLeafCache<kTooFewBits>();
  checkLeafCache<tuning::kSmallCacheBits>();
  checkLeafCache<tuning::kLargeCacheBits>();
}

TEST(Tunables, TakeOnlyAWholeNumberInTheirRange) {
  const TunableRange range{-2, 10};
  EXPECT_EQ(range.parse("-2"), -2);
  EXPECT_EQ(range.parse("10"), 10);
  for (const char* text : {"-3", "11", "", "5x", "1.5", "99999999999"}) {
    EXPECT_FALSE(range.parse(text)) << text;
  }
}

// Weights of noise, as large as the format allows, so that sums overflow and saturate.
std::shared_ptr<const Weights> noiseWeights() {
  Parameters parameters;
  Random random(6);
  const auto scramble = [&](auto items) {
    for (std::byte& byte : std::as_writable_bytes(items)) byte = static_cast<std::byte>(random());
  };
  scramble(std::span(parameters.embedding).first(parameters.embedding.size() / 8));
  scramble(std::span(parameters.small->heads));
  NetworkRanker& ranker = parameters.small->ranker.emplace<NetworkRanker>();
  scramble(std::span(ranker.stages));
  scramble(std::span(ranker.features));
  scramble(std::span(ranker.patterns));
  parameters.policy.resize(storedPolicySize());
  scramble(std::span(parameters.policy));
  scramble(std::span(&parameters.small->deviations, 1));
  return std::make_shared<const Weights>(parameters);
}

TEST(AnyWeights, EvaluateAlikeOnEveryPathAndChangeNoExactScore) {
  const auto noise = noiseWeights();
  Engine reference(nativeOptions({.hashMegabytes = 1}));
  const Engine portableNoise(
      nativeOptions({.hashMegabytes = 0, .weights = noise, .cpu = CpuPath::portable}));
  const Engine portableBuiltIn(nativeOptions({.hashMegabytes = 0, .cpu = CpuPath::portable}));
  Engine noisy(nativeOptions({.hashMegabytes = 1, .weights = noise}));
  Random random(7);
  for (int i = 0; i < 1000; ++i) {
    const Position position = randomPosition(random, i % 60);
    ASSERT_EQ(portableNoise.evaluate(position), noisy.evaluate(position));
    ASSERT_EQ(portableBuiltIn.evaluate(position), reference.evaluate(position));
    ASSERT_EQ(portableBuiltIn.expectedError(position), reference.expectedError(position));
  }
  for (int i = 0; i < 6; ++i) {
    const Position position = randomPosition(random, 11 + i);
    EXPECT_EQ(noisy.search(position, {}).best().score, reference.search(position, {}).best().score);
  }
}

}  // namespace
}  // namespace kaeshi::impl
