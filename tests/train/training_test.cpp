#include <gtest/gtest.h>

#include "base/error.hpp"
#include "core/board.hpp"
#include "runtime/native_engine.hpp"
#include "search/promises.hpp"
#include "system/files.hpp"
#include "train/bootstrap.hpp"
#include "train/generations.hpp"
#include "train/labelled_games.hpp"
#include "train/ranker_model.hpp"

namespace kaeshi::impl {
namespace {

void ignoreLog(const std::string& /*line*/) {}

class Training : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove_all(folder_); }

  [[nodiscard]] Dataset dataset(const char* name) const { return Dataset(folder_ / name); }

  const std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() /
      ("kaeshi-training-" + std::to_string(std::random_device{}()));
};

TEST(Labels, KeepTheirSignAcrossPasses) {
  Engine solver(nativeOptions({.hashMegabytes = 1}));
  const auto exact = [&](Position position) { return solver.search(position, {}).best(); };
  // The same scores, not called exact, so that labels are carried backwards.
  const auto estimate = [&](Position position) {
    const Line best = exact(position);
    return Advice{best.move, best.score};
  };
  Random random(1);
  int passes = 0;
  for (int game = 0; game < 600; ++game) {
    std::vector<Sample> samples;
    playLabelledGame(randomPosition(random, 11), estimate, random, game, samples);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      ASSERT_EQ(Scaled{samples[i].label}.discs(), exact(samples[i].position()).score);
      // Samples run backwards. A mover's discs only grow, so it passed if they all stayed its own.
      passes += static_cast<int>(i > 0 && (samples[i].player & ~samples[i - 1].player) == 0);
    }
  }
  EXPECT_GT(passes, 20);
}

TEST(Labels, GoToTheSideThatMovesWhenAGameStartsWithAPass) {
  Board board;
  for (const char* move : {"e6", "f6", "g6", "g7", "g8", "h6", "c3", "f8", "g5", "h8"}) {
    board = board.played(*parseSquare(move));
  }
  NetworkAdviser adviser(nativeOptions({.hashMegabytes = 1}), 1, 0);
  Random random(2);
  std::vector<Sample> samples;
  playLabelledGame(board.position, std::ref(adviser), random, 0, samples);
  EXPECT_EQ(samples.back().position().player, board.discs(Color::White));
}

TEST(NetworkAdviser, AgreesWithTheEngine) {
  Engine engine(nativeOptions({.hashMegabytes = 1}));
  NetworkAdviser advise(nativeOptions({.hashMegabytes = 1}), 1, 10);
  Random random(4);
  for (int i = 0; i < 300; ++i) {
    const Position position = randomPosition(random, 2 + i % 50);
    if (legalMoves(position) == 0 || position.emptyCount() == 10) continue;
    const Advice advice = advise(position);
    const Line best = engine.search(position, {.depth = 1, .solveEmpties = 9}).best();
    ASSERT_EQ(advice.score, best.score);
    ASSERT_EQ(advice.exact, best.exact());
    ASSERT_EQ(std::ssize(advice.moves), count(legalMoves(position)));
    for (const Candidate& move : advice.moves) {
      ASSERT_EQ(Scaled{move.rank}.discs(), -engine.evaluate(play(position, move.square)));
    }
  }
}

TEST_F(Training, SelfPlayResumesToTheSameDataOnAnyThreads) {
  const SelfPlayOptions options{.batches = 3, .gamesPerBatch = 20};
  selfPlay(dataset("whole"), options, nativeOptions({.threads = 1, .hashMegabytes = 1}), ignoreLog);
  dataset("killed").write(1, dataset("whole").read(1));
  int played = 0;
  selfPlay(dataset("killed"), options, nativeOptions({.threads = 2, .hashMegabytes = 1}),
           [&](const std::string&) { ++played; });
  EXPECT_EQ(played, 2);
  for (const char* name : {"batch-000000.ktd", "batch-000002.ktd"}) {
    EXPECT_TRUE(readFile(folder_ / "whole" / name) == readFile(folder_ / "killed" / name));
  }
  EXPECT_FALSE(readFile(folder_ / "whole/batch-000000.ktd") ==
               readFile(folder_ / "whole/batch-000002.ktd"));
}

TEST_F(Training, DamagedOrMissingDataIsRefused) {
  const Dataset data = dataset("data");
  EXPECT_THROW(static_cast<void>(data.newestBatches(1)), Error);
  const std::vector<Sample> samples{{1, 2, 0, 0}, {1, 1, 0, 0}};
  data.write(0, samples);
  EXPECT_THROW(static_cast<void>(data.read(0)), Error);
  data.write(0, std::span(samples).first(1));
  EXPECT_EQ(data.read(0).size(), 1U);
  std::filesystem::resize_file(data.folder() / "batch-000000.ktd", 40);
  EXPECT_THROW(static_cast<void>(data.read(0)), Error);
}

double meanMiss(const Parameters& parameters, const std::vector<Sample>& samples) {
  const Engine engine(selfPlayEngine(parameters, 1));
  double sum = 0;
  for (const Sample& sample : samples) {
    sum += std::abs(engine.evaluate(sample.position()) - Scaled{sample.label}.discs());
  }
  return sum / static_cast<double>(samples.size());
}

TEST_F(Training, AFitLearnsAndResumesToTheSameWeightsOnAnyThreads) {
  const Dataset data = dataset("data");
  selfPlay(data, {.batches = 2, .gamesPerBatch = 500, .depth = 1, .solveEmpties = 6},
           nativeOptions({.hashMegabytes = 1}), ignoreLog);
  selfPlay(dataset("unseen"), {.batches = 1, .gamesPerBatch = 100, .seed = 9},
           nativeOptions({.hashMegabytes = 1}), ignoreLog);
  FitOptions options{.epochs = 1, .batchesInMemory = 1};
  Parameters whole;
  fitNetwork(whole, data, options, folder_ / "whole", ignoreLog);
  const std::vector<Sample> unseen = dataset("unseen").read(0);
  EXPECT_LT(meanMiss(whole, unseen), 0.85 * meanMiss(Parameters(), unseen));

  Parameters killed;
  const auto kill = [](const std::string&) { throw Error("killed"); };
  EXPECT_THROW(fitNetwork(killed, data, options, folder_ / "resumed", kill), Error);
  Parameters resumed;
  int groups = 0;
  options.threads = 5;
  fitNetwork(resumed, data, options, folder_ / "resumed", [&](const std::string&) { ++groups; });
  EXPECT_EQ(groups, 1);
  EXPECT_TRUE(resumed.fileContent() == whole.fileContent());
}

TEST_F(Training, AStreamLearnsAndResumesToTheSameWeightsOnAnyThreads) {
  selfPlay(dataset("unseen"), {.batches = 1, .gamesPerBatch = 50, .seed = 9},
           nativeOptions({.hashMegabytes = 1}), ignoreLog);
  const std::vector<Sample> unseen = dataset("unseen").read(0);
  StreamOptions options{.stages = 2, .gamesPerStage = 500, .rate = 1};
  Parameters whole;
  learnFromStream(whole, options, folder_ / "whole", ignoreLog);
  EXPECT_LT(meanMiss(whole, unseen), 0.98 * meanMiss(Parameters(), unseen));

  Parameters killed;
  const auto kill = [](const std::string&) { throw Error("killed"); };
  EXPECT_THROW(learnFromStream(killed, options, folder_ / "resumed", kill), Error);
  Parameters resumed;
  int stages = 0;
  options.threads = 3;
  learnFromStream(resumed, options, folder_ / "resumed", [&](const std::string&) { ++stages; });
  EXPECT_EQ(stages, 1);
  EXPECT_TRUE(resumed.fileContent() == whole.fileContent());
}

TEST_F(Training, ThePolicyLearnsWhichMovesTheNetworkLikes) {
  const Dataset data = dataset("data");
  selfPlay(data, {.batches = 1, .gamesPerBatch = 200, .depth = 1},
           nativeOptions({.hashMegabytes = 1}), ignoreLog);
  const auto guessed = [](const Parameters& parameters) {
    const auto weights = nativeWeights(parameters);
    const Team team({.hashMegabytes = 0, .weights = weights});
    Random random(5);
    int right = 0;
    for (int i = 0; i < 2000; ++i) {
      const Node node = team.leader().nodeOf(randomPosition(random, 20 + i % 30));
      if (node.moves == 0) continue;
      CandidateList list;
      const auto moves = team.leader().evaluateMoves(node.position, list);
      right += static_cast<int>(Promises(weights->policy(), node).best() ==
                                std::ranges::max(moves, {}, &Candidate::rank).square);
    }
    return right;
  };
  Parameters parameters = builtInParameters();
  parameters.policy = {};
  const int before = guessed(parameters);
  calibratePolicy(parameters, data, {.policyBatches = 1}, ignoreLog);
  EXPECT_GT(guessed(Parameters(parameters.fileContent(), "")), 1.1 * before);
}

TEST_F(Training, TheBootstrapsLinearModelBeatsKnowingNothing) {
  std::vector<double> errors;
  const Dataset data = dataset("data");
  bootstrap(data, {.batches = 3, .gamesPerBatch = 100}, [&](const std::string& line) {
    errors.push_back(std::stod(line.substr(line.find("error") + 6)));
  });
  ASSERT_EQ(errors.size(), 3U);
  EXPECT_LT(errors.back(), 0.95 * meanMiss(Parameters(), data.read(2)));
}

TEST_F(Training, CalibrationFindsThatDeeperSearchesErrLess) {
  const Dataset data = dataset("data");
  selfPlay(data, {.batches = 1, .gamesPerBatch = 50}, nativeOptions({.hashMegabytes = 1}),
           ignoreLog);
  Parameters parameters = builtInParameters();
  parameters.small->errors = {};
  calibrateErrors(parameters, data, {.positions = 24, .threads = 2}, ignoreLog);
  const ErrorModel& errors = parameters.small->errors;
  EXPECT_LT(errors.deviation(36, 4, 10), errors.deviation(36, 0, 10));
}

TEST(RankerModel, LearnsToFindCheaperCutsAndSearchRanksAsItDoes) {
  ProofSampler sampler(builtInWeights());
  Random random(3);
  std::vector<ProofChoice> choices;
  while (choices.size() < 6000) {
    const Position position = randomPosition(random, 15 + randomBelow(random, 2));
    if (legalMoves(position) == 0) continue;
    std::ranges::copy(sampler.sample(position, random), std::back_inserter(choices));
  }
  std::erase_if(choices,
                [](const ProofChoice& choice) { return std::isinf(choice.cheapestCut()); });
  const std::span<const ProofChoice> unseen = std::span(choices).first(1500);
  RankerModel model(choices, random);
  const auto logCostOfUnseen = [&] {
    double sum = 0;
    for (const ProofChoice& choice : unseen)
      sum += std::log(model.cost(choice) / choice.cheapestCut());
    return sum;
  };
  const double before = logCostOfUnseen();
  for (const ProofChoice& choice : std::span(choices).subspan(unseen.size()))
    model.learn(choice, 1);
  EXPECT_LT(logCostOfUnseen(), 0.6 * before);

  Parameters parameters = builtInParameters();
  parameters.small->ranker = model.quantised();
  const Team team(
      {.hashMegabytes = 0, .weights = nativeWeights(Parameters(parameters.fileContent(), ""))});
  int compared = 0;
  int alike = 0;
  for (const ProofChoice& choice : unseen) {
    if (choice.position.emptyCount() < Ranker::kNetworkEmpties) continue;
    CandidateList list;
    float cost = 0;
    for (const Candidate& ranked :
         team.leader().rankForSolving(team.leader().nodeOf(choice.position), choice.alpha, list)) {
      const auto move =
          std::ranges::find(choice.moves(), ranked.square, &ProofChoice::Move::square);
      if (move == choice.moves().end()) continue;
      cost += move->nodes;
      if (move->cuts) break;
    }
    ++compared;
    alike += static_cast<int>(cost == model.cost(choice));
  }
  // Rounding may swap moves that rank almost alike.
  EXPECT_GT(alike, 0.9 * compared);
}

TEST(Coarsening, MovesEachNumberToTheNearestMultiple) {
  for (const int step : {2, 3}) {
    Parameters parameters;
    for (int value = -127; value <= 127; ++value) {
      parameters.embedding[value + 127][0] = static_cast<std::int8_t>(value);
    }
    coarsenEmbedding(parameters, step);
    for (int value = -127; value <= 127; ++value) {
      EXPECT_EQ(parameters.embedding[value + 127][0] % step, 0);
      EXPECT_LE(std::abs(parameters.embedding[value + 127][0] - value), 1);
    }
  }
}

}  // namespace
}  // namespace kaeshi::impl
