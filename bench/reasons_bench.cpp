// bench_reasons FILE...: how many of people's mistakes get a reason, how many would get one with
// the played and the better line swapped, and what the reasons add to a review's time. It reviews
// games drawn evenly from the files. The exit status is 1 if a figure misses its target.

#include <fmt/core.h>

#include <ctime>

#include "base/error.hpp"
#include "cli/common/input.hpp"
#include "runtime/native_engine.hpp"
#include "study/explanation.hpp"
#include "study/reviewer.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kGamesReviewed = 300;
// A small part of a default review's time, so the reasons' share is at its largest here.
const ReviewLimits kBenchReview{.seconds = std::nullopt, .depth = 10};

constexpr double kLeastCoverage = 0.75;
constexpr double kMostSwappedShare = 1.0 / 3;
constexpr double kMostTimeShare = 0.1;

struct ReasonCounts {
  int explained = 0;
  std::vector<int> byKind = std::vector<int>(reasonNames().size());

  void add(const std::vector<Reason>& reasons) {
    explained += reasons.empty() ? 0 : 1;
    for (const Reason& reason : reasons) ++byKind[static_cast<std::size_t>(reason.kind)];
  }
};

std::vector<Game> gamesDrawnFrom(std::span<char*> files) {
  std::vector<Game> all;
  for (const char* file : files) {
    Input input(file);
    while (std::optional<Record> record = input.next()) all.push_back(std::move(record->game));
  }
  std::vector<Game> drawn;
  const std::size_t size = std::min(all.size(), kGamesReviewed);
  for (std::size_t each = 0; each < size; ++each) drawn.push_back(all[each * all.size() / size]);
  return drawn;
}

bool meetsTargets(const std::vector<Game>& games) {
  Engine engine(nativeOptions({.hashMegabytes = 16}));
  int mistakes = 0;
  ReasonCounts real;
  ReasonCounts swapped;
  std::clock_t reviewing = 0;
  std::clock_t explaining = 0;
  for (const Game& game : games) {
    reviewing -= std::clock();
    const Review review = reviewGame(engine, game, kBenchReview);
    reviewing += std::clock();
    for (const ReviewedMove& move : review.moves) {
      if (!isMarked(move)) continue;
      explaining -= std::clock();
      const std::vector<Reason> reasons = reasonsFor(move);
      explaining += std::clock();
      if (move.verdict() < MoveVerdict::Mistake) continue;
      ++mistakes;
      real.add(reasons);
      swapped.add(reasonsFor(move.before, move.bestLine, playedLine(move)));
    }
  }
  const auto row = [mistakes](std::string_view name, int asPlayed, int asSwapped) {
    fmt::print("| {} | {:.1f}% | {:.1f}% |\n", name, 100.0 * asPlayed / mistakes,
               100.0 * asSwapped / mistakes);
  };
  fmt::print("| {} mistakes in {} games | as played | swapped |\n|---|---|---|\n", mistakes,
             games.size());
  row("any reason", real.explained, swapped.explained);
  for (std::size_t kind = 0; kind < reasonNames().size(); ++kind) {
    row(reasonNames()[kind], real.byKind[kind], swapped.byKind[kind]);
  }
  const double timeShare = static_cast<double>(explaining) / static_cast<double>(reviewing);
  fmt::print("\nThe reviews took {:.1f} processor seconds, and the reasons {:.1f}% more.\n",
             static_cast<double>(reviewing) / CLOCKS_PER_SEC, 100 * timeShare);
  return mistakes > 0 && real.explained >= kLeastCoverage * mistakes &&
         swapped.explained <= kMostSwappedShare * real.explained && timeShare <= kMostTimeShare;
}

}  // namespace
}  // namespace kaeshi::impl

int main(int argc, char** argv) try {
  using namespace kaeshi::impl;
  if (argc < 2) throw Error("name some files of people's games");
  return meetsTargets(gamesDrawnFrom(std::span(argv + 1, argc - 1))) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_reasons: %s\n", error.what());
  return 1;
}
