#include "train/people.hpp"

#include <fmt/core.h>

#include <climits>
#include <cmath>
#include <unordered_map>

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "system/files.hpp"
#include "system/output_file.hpp"
#include "train/parallel.hpp"

namespace kaeshi::impl {
namespace {

constexpr FileKind kGlancesFile{"KAESHIGL", 1, codes::kSealedTrainingData};
constexpr std::size_t kGamesPerGlancesFile = 500;

// The static scores stand for the weights.
std::string glancesFileName(std::span<const PeoplesGame> games, const Engine& engine) {
  std::string subject;
  appendBytes<int>(subject, kGlanceDepths);
  for (const PeoplesGame& game : games) {
    for (const PersonsChoice& choice : game.choices) {
      appendBytes<Position>(subject, {&choice.position, 1});
      subject += static_cast<char>(std::lround(engine.evaluate(choice.position)));
    }
  }
  return fmt::format("glances-{:016x}.bin", checksumOf(subject));
}

std::string searchGlances(std::span<const PeoplesGame> games, Engine& engine) {
  std::string payload;
  for (const PeoplesGame& game : games) {
    for (const PersonsChoice& choice : game.choices) {
      appendBytes<Glance>(payload, glanceAt(engine, choice.position));
    }
  }
  return seal(kGlancesFile, payload);
}

void readGlances(std::span<PeoplesGame> games, const std::filesystem::path& file) {
  const std::string content = readFile(file);
  std::string_view payload = unseal(kGlancesFile, content, file.string());
  for (PeoplesGame& game : games) {
    for (PersonsChoice& choice : game.choices) {
      choice.glances.resize(count(legalMoves(choice.position)));
      if (payload.size() < std::span(choice.glances).size_bytes()) {
        throw Error(file.string() + ": these are the scores of other games");
      }
      takeBytes<Glance>(payload, choice.glances);
    }
  }
}

double discsLostBy(const PeoplesGame& game, int side) {
  // A review at depth 8 finds this much more than the glances, on the same games of WTHOR 2023.
  constexpr double kReviewedPerGlanced = 1.1;
  double lost = 0;
  for (const PersonsChoice& choice : game.choices) {
    if (choice.side != side) continue;
    const auto deepest = [](const Glance& glance) { return glance.back(); };
    lost += std::ranges::max(choice.glances, {}, deepest).back() -
            choice.glances[choice.index()].back();
  }
  return kReviewedPerGlanced * lost;
}

using GamesByKey = std::unordered_map<std::uint32_t, double>;

KnownLines commonestLines(const GamesByKey& gamesByKey) {
  constexpr std::size_t kMostLines = 60000;
  constexpr double kLeastGames = 0.7;
  std::vector<std::pair<double, std::uint32_t>> common;
  for (const auto& [key, games] : gamesByKey) {
    if (games >= kLeastGames) common.emplace_back(games, key);
  }
  std::ranges::sort(common, std::greater{});
  common.resize(std::min(common.size(), kMostLines));
  KnownLines lines;
  for (const auto& [games, key] : common) lines.entries.push_back(KnownLines::entry(key, games));
  std::ranges::sort(lines.entries);
  return lines;
}

}  // namespace

void glanceAtGames(std::span<PeoplesGame> games, const EngineOptions& engine,
                   const std::filesystem::path& folder, const TrainingLog& log) {
  makeFolder(folder);
  EngineOptions options = glanceOptions(engine);
  options.threads = engine.threads;
  const std::size_t files = (games.size() + kGamesPerGlancesFile - 1) / kGamesPerGlancesFile;
  forEachWithEngine(options, files, [&](Engine& own, std::size_t index) {
    const std::span rest = games.subspan(index * kGamesPerGlancesFile);
    const std::span batch = rest.first(std::min(rest.size(), kGamesPerGlancesFile));
    const std::filesystem::path file = folder / glancesFileName(batch, own);
    if (!std::filesystem::exists(file)) {
      OutputFile(file, Content::TrainingData).replace(searchGlances(batch, own));
      log(fmt::format("searched batch {} of {}", index + 1, files));
    }
    readGlances(batch, file);
  });
}

void estimateStrengths(std::span<PeoplesGame> games) {
  struct Total {
    double lost = 0;
    double games = 0;
  };
  std::map<std::pair<std::string, int>, Total> totals;
  double mean = 0;
  for (const PeoplesGame& game : games) {
    for (const int side : {0, 1}) {
      Total& total = totals[{game.names[side], game.year}];
      const double lost = discsLostBy(game, side);
      total = {total.lost + lost, total.games + 1};
      mean += lost / (2.0 * static_cast<double>(games.size()));
    }
  }
  // Everyone starts with this many average games, since one game says little.
  constexpr double kAverageGames = 1.5;
  for (PeoplesGame& game : games) {
    for (const int side : {0, 1}) {
      const Total& total = totals[{game.names[side], game.year}];
      const double lostInOthers = total.lost - discsLostBy(game, side);
      const double own = (lostInOthers + kAverageGames * mean) / (total.games - 1 + kAverageGames);
      const double expected = game.names[side].empty() ? mean : own;
      game.expectedLoss[side] = static_cast<float>(std::max(expected, 1.0));
    }
  }
}

std::map<int, KnownLines> linesKnownByYear(std::span<const PeoplesGame> games) {
  std::map<int, std::vector<const PeoplesGame*>> gamesByYear;
  for (const PeoplesGame& game : games) gamesByYear[game.year].push_back(&game);

  std::map<int, KnownLines> known;
  GamesByKey gamesByKey;
  for (const auto& [year, played] : gamesByYear) {
    known[year] = commonestLines(gamesByKey);
    for (auto& [key, weight] : gamesByKey) weight *= KnownLines::kKeptEachYear;
    for (const PeoplesGame* game : played) {
      for (const PersonsChoice& choice : game->choices) {
        const Position next = play(choice.position, choice.move);
        if (next.emptyCount() >= KnownLines::kLeastEmpties) ++gamesByKey[KnownLines::keyOf(next)];
      }
    }
  }
  known[INT_MAX] = commonestLines(gamesByKey);
  return known;
}

}  // namespace kaeshi::impl
