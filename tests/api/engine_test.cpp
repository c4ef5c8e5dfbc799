// <kaeshi/kaeshi.hpp>, and through it the C interface; then what only C programs can get wrong.

#include <gtest/gtest.h>

#include <cmath>
#include <thread>

#include "kaeshi/kaeshi.hpp"
#include "support/pitfalls.hpp"
#include "support/positions.hpp"
#include "support/solving.hpp"

namespace kaeshi {
namespace {

const std::string kSevenEmpties =
    "O-XXX-OXOOOXXOOOOOXOOXOOOXXOXXOO-XXOXXOO-XOOXXX--OOOOOX-OOOOOOOX O";
const Options kSmallEngine{.threads = 2, .hashMegabytes = 1};

template <typename Work>
std::string causeOf(const Work& work) {
  try {
    static_cast<void>(work());
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

std::string causeOfStatus(KaeshiStatus status) {
  return status == KAESHI_OK ? "no error" : kaeshi_last_error();
}

TEST(Library, ReadsBoardsAndMoves) {
  const Game game = Game::parse(std::string(impl::pitfalls::kFullGame));
  EXPECT_EQ(game.plyCount(), 61);
  EXPECT_EQ(game.moves()[57], kPass);
  EXPECT_EQ(game.positionAfter(53).toString(), kSevenEmpties);
  EXPECT_TRUE(game.position().isOver());
  EXPECT_EQ(Position::parse(kSevenEmpties + "; F1:+4;\r\n"), game.positionAfter(53));
  EXPECT_EQ(Position::parse(kSevenEmpties + " h6"), game.positionAfter(54));
  EXPECT_EQ(Position::parse("1. Ｆ５\nd6"), Position().played(parseMove("F5")).played(43));
  EXPECT_EQ(Position::parse(std::string(impl::pitfalls::kWipeOut)).finalScore(), -64);
}

TEST(Library, NamesTheCauseOfBadText) {
  const auto causeOfText = [](const std::string& text) {
    return causeOf([&] { return Game::parse(text); });
  };
  EXPECT_EQ(causeOfText("f5f5"), "move 2 (f5) is illegal: White can play f4 d6 f6");
  EXPECT_EQ(causeOfText("f5z9"), "move 2: 'z9' is not a move");
  EXPECT_EQ(causeOfText(kSevenEmpties.substr(1)), "the board has 63 cells, not 64");
  EXPECT_EQ(causeOfText(" "), "no game or board was found");
  EXPECT_EQ(causeOfText({"f5\0d6", 5}), "the text holds a NUL character");
  EXPECT_EQ(causeOfText(std::string(1 << 20, 'z')), "the text is longer than the limit of 64 KB");
  EXPECT_EQ(causeOf([] { return Position(3, 2, Color::Black); }), "both sides have a disc on b1");
}

TEST(Library, OnlyAGamePassesUnasked) {
  Game game = Game::parse(std::string(impl::pitfalls::kEarlyPass));
  const Position stuck = game.position();
  EXPECT_EQ(stuck.legalMoves(), 0U);
  EXPECT_THROW(static_cast<void>(stuck.played(parseMove("f4"))), Error);
  EXPECT_THROW(game.play(parseMove("a1")), Error);
  EXPECT_EQ(game.position(), stuck);
  game.play(parseMove("f4"));
  EXPECT_EQ(game.position(), stuck.played(kPass).played(parseMove("f4")));
  game.undo();
  EXPECT_EQ(game.position().toMove(), Color::White);
  EXPECT_THROW(Game().undo(), Error);
  for (const Move move : {-1, kPass, kNoMove, 1000}) EXPECT_THROW(Game().play(move), Error);
}

TEST(Library, SolvesAsThePlainSolverDoes) {
  impl::Random random(8);
  Engine engine(kSmallEngine);
  for (int round = 0; round < 60; ++round) {
    const impl::Position discs = impl::anyPosition(random, round % 8);
    Position position(discs.opponent, discs.player, Color::White);
    const Line best = engine.solve(position).best();
    EXPECT_EQ(best.score, impl::plainSolve(discs)) << position.toString();
    EXPECT_EQ(best.proof, Proof::Exact);
    for (const Move move : best.pv) position = position.played(move);
    EXPECT_EQ(position.finalScore() * (position.toMove() == Color::White ? 1 : -1), best.score);
  }
}

TEST(Library, KeepsToItsLimits) {
  Engine engine(kSmallEngine);
  const Position position = Position::parse(kSevenEmpties);
  EXPECT_EQ(engine.search(position, {.lines = 64}).lines.size(), 6U);
  EXPECT_EQ(engine.search(position, {.moves = 1ULL << parseMove("h6")}).best().score, -10);
  EXPECT_GT(engine.search(position, {.goal = Goal::Outcome}).best().score, 0);
  EXPECT_EQ(engine.search({}, {.depth = 3}).best().depth, 3);
  EXPECT_EQ(engine.search({}, {.nodes = 500}).best().proof, Proof::Estimate);
  EXPECT_EQ(engine.search({}, {.seconds = 0.01}).best().proof, Proof::Estimate);
  EXPECT_EQ(engine.evaluate(Position::parse(std::string(impl::pitfalls::kWipeOut))), -64);
  EXPECT_EQ(causeOf([&] { return engine.search({}, {.depth = -1}); }),
            "depth must be from 1 to 64, not -1");
  EXPECT_EQ(causeOf([&] { return engine.search({}, {.seconds = NAN}); }),
            "seconds must be a positive number");
  EXPECT_THROW(Engine({.threads = -1}), Error);
  EXPECT_THROW(Engine({.weightsFile = "LICENSE"}), Error);
}

TEST(Library, StopsFromAnotherThreadAndRefusesASecondCall) {
  Engine engine(kSmallEngine);
  const Stop stop;
  std::string cause;
  const Result result = engine.search({}, {}, stop, [&](const Result&) {
    std::jthread([&] {
      cause = causeOf([&] { return engine.evaluate({}); });
      stop.request();
    }).join();
  });
  EXPECT_EQ(cause, "the engine is busy with another call");
  EXPECT_EQ(result.best().proof, Proof::Estimate);
  EXPECT_EQ(engine.search({}, {}, stop).lines.size(), 1U);
}

TEST(Library, ACallbacksExceptionEndsTheSearch) {
  Engine engine(kSmallEngine);
  const auto fail = [](const Result&) { throw std::domain_error("mine"); };
  EXPECT_THROW(engine.search({}, {}, {}, fail), std::domain_error);
  engine.clear();
  EXPECT_EQ(engine.solve(Position::parse(kSevenEmpties)).best().score, 4);
}

TEST(CInterface, RefusesNullAndNonsense) {
  KaeshiPosition position = kaeshi_position_start();
  EXPECT_EQ(causeOfStatus(kaeshi_position_parse(nullptr, &position)), "text is NULL");
  EXPECT_EQ(causeOfStatus(kaeshi_position_play(nullptr, 37)), "position is NULL");
  EXPECT_EQ(causeOfStatus(kaeshi_engine_new(nullptr, nullptr)), "engine is NULL");
  EXPECT_EQ(causeOfStatus(kaeshi_engine_clear(nullptr)), "engine is NULL");
  KaeshiGame game{position, 200, {}};
  EXPECT_EQ(causeOfStatus(kaeshi_game_play(&game, 37)), "ply_count must be from 0 to 128, not 200");
  game.ply_count = 1;
  EXPECT_EQ(kaeshi_game_position(&game, 1, &position), KAESHI_FAILED);
  position.to_move = 0;
  EXPECT_EQ(causeOfStatus(kaeshi_position_play(&position, 37)),
            "to_move must be from 1 to 2, not 0");
  std::jthread([] { EXPECT_STREQ(kaeshi_last_error(), ""); }).join();
  EXPECT_STREQ(kaeshi_move_name(-3), "-");
}

TEST(CInterface, TakesStructsFromOlderAndNewerHeaders) {
  const auto causeOfOptions = [](const KaeshiOptions& options) {
    KaeshiEngine* engine = nullptr;
    std::string cause = causeOfStatus(kaeshi_engine_new(&options, &engine));
    kaeshi_engine_free(engine);
    return cause;
  };
  struct {
    KaeshiOptions known;
    std::uint64_t added;
  } newer{{sizeof newer, 1, 1, nullptr}, 0};
  EXPECT_EQ(causeOfOptions(newer.known), "no error");
  newer.added = 1;
  EXPECT_EQ(causeOfOptions(newer.known),
            std::string("the options need a newer library than ") + kaeshi_version());
  EXPECT_EQ(causeOfOptions({offsetof(KaeshiOptions, weights_file), 1, 1, "unread"}), "no error");
  EXPECT_EQ(causeOfOptions({}), "options.size must be sizeof options");
}

}  // namespace
}  // namespace kaeshi
