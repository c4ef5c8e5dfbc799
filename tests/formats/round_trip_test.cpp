#include <array>

#include "formats/codes.hpp"
#include "game_support.hpp"

namespace kaeshi::impl {
namespace {

void expectSameTree(const Game& a, NodeId inA, const Game& b, NodeId inB) {
  EXPECT_EQ(a.node(inA).board, b.node(inB).board);
  EXPECT_EQ(a.node(inA).notes, b.node(inB).notes);
  const std::vector<NodeId> childrenA = a.children(inA);
  const std::vector<NodeId> childrenB = b.children(inB);
  ASSERT_EQ(childrenA.size(), childrenB.size());
  for (std::size_t i = 0; i < childrenA.size(); ++i)
    expectSameTree(a, childrenA[i], b, childrenB[i]);
}

void expectSameGame(Game a, Game b) {
  expectSameTree(a, kRoot, b, kRoot);
  a.info.result = a.result();
  b.info.result = b.result();
  EXPECT_EQ(a.info, b.info) << writeGame(a, GameFormat::Json) << writeGame(b, GameFormat::Json);
}

// Few features at once, so that each format often has nothing to warn of.
void addRandomFeature(Random& random, Game& game) {
  constexpr std::array kTexts = {"山田, Zoë",    "a]b[c\\", "say \"hi\"]",
                                 "{x} (y); 1-0", "(;GM[2",  "two\n\n[Event \"lines\"]",
                                 "esc\x1b[2J",   "f5 d6 %"};
  const std::string text = kTexts[randomBelow(random, kTexts.size())];
  const NodeId id = 1 + randomBelow(random, game.size() - 1);
  GameInfo& info = game.info;
  const GameClock clock{300, 0.5 * randomBelow(random, 3), 60.0 * randomBelow(random, 2)};
  const std::optional<double> margin =
      randomBelow(random, 2) == 0 ? std::nullopt : std::optional(1.0 + randomBelow(random, 4));
  const std::array<std::function<void()>, 19> features = {
      [&] { playRandomly(random, game, game.node(id).parent, 5); },
      [&] { game.notes(id).comment = text; },
      [&] { game.notes(kRoot).comment = text; },
      [&] { game.notes(id).eval = -1.25; },
      [&] { game.notes(id).seconds = 0.01; },
      [&] { info.black.name = text; },
      [&] { info.white.rating = 1500.5; },
      [&] { (randomBelow(random, 2) == 0 ? info.event : info.round) = text; },
      [&] { info.site = text; },
      [&] {
        info.date = std::array{"1999", "2020-03", "2024-02-29", "last May"}[randomBelow(random, 4)];
      },
      [&] { info.time = "12:33:18"; },
      [&] { info.komi = -3.125; },
      [&] { info.black.clock = info.white.clock = clock; },
      [&] { info.white.clock = clock; },
      [&] { info.theoreticalBlackDiscs = 33; },
      [&] { info.seat = Color::White; },
      [&] { info.level = 7; },
      [&] { info.dealtMoves = 8; },
      [&] {
        info.result = {Color::White, margin, static_cast<Ending>(randomBelow(random, 4))};
      }};
  features[randomBelow(random, features.size())]();
}

TEST(RoundTrip, AFormatKeepsEverythingOrWarns) {
  Random random(3);
  int lossless = 0;
  for (int i = 0; i < 400 && !HasFailure(); ++i) {
    const bool setUp = i % 4 == 0;
    Game game(setUp ? Board{randomPosition(random, 40), Color::White} : Board{});
    playRandomly(random, game, kRoot, i % 3 == 0 ? 60 : 12);
    for (int features = i % 5; features > 0; --features) addRandomFeature(random, game);
    for (const GameFormat format : {GameFormat::Transcript, GameFormat::Ggf, GameFormat::Sgf,
                                    GameFormat::Pgn, GameFormat::Wthor, GameFormat::Json}) {
      if (format == GameFormat::Wthor && setUp) continue;
      const std::string written = writeGame(game, format);
      SCOPED_TRACE(written);
      const Game back = readGame(written);
      EXPECT_EQ(back.start(), game.start());
      EXPECT_EQ(back.movesTo(back.last()), game.movesTo(game.last()));
      const auto isLoss = [](const Message& each) { return each.is(codes::kFormatCannotHold); };
      if (std::ranges::any_of(writeWarnings(game, format), isLoss)) continue;
      expectSameGame(game, back);
      ++lossless;
    }
  }
  EXPECT_GT(lossless, 1000);
}

TEST(RoundTrip, SavingTwiceChangesNothing) {
  Game game = readGame(kGameW);
  game.info.black.name = "山田, Zoë";
  game.notes(3).comment = "Why [not] \\ \"f6\"?\nSee below.";
  game.play(1, parseSquare("f6").value());
  for (const GameFormat format : {GameFormat::Sgf, GameFormat::Json}) {
    EXPECT_EQ(warningsOf(game, format), Strings{});
    expectSameGame(game, readGame(writeGame(readGame(writeGame(game, format)), format)));
  }
  EXPECT_EQ(warningsOf(game, GameFormat::Ggf),
            (Strings{"ggf cannot hold variations", "ggf cannot hold comments"}));
}

}  // namespace
}  // namespace kaeshi::impl
