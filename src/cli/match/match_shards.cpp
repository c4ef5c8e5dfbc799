#include "cli/match/match_shards.hpp"

#include <fmt/core.h>

#include <cmath>

#include "cli/common/search_output.hpp"
#include "cli/match/match_report.hpp"
#include "system/interrupt.hpp"

namespace kaeshi::impl {
namespace {

// A scheduler that ends a job signals the engines too, perhaps a moment before us. That is no
// forfeit.
constexpr std::chrono::milliseconds kWaitForOwnSignal{500};

std::string engineFlag(const char* name, int engine) { return name + std::to_string(engine + 1); }

void setEngineOf(Job& job, int engine, const EngineSpec& spec) {
  std::string command;
  for (const std::string& argument : spec.arguments) {
    command += fmt::format("{}'{}'", command.empty() ? "" : " ", argument);
  }
  job.set(engineFlag("ENGINE", engine), command);
  job.set(engineFlag("--name", engine), spec.name);
  job.set(engineFlag("--protocol", engine),
          spec.protocol == EngineProtocol::Gtp ? "gtp" : "nboard");
  if (!spec.directory.empty()) job.set(engineFlag("--dir", engine), spec.directory.string());
  job.set(engineFlag("--depth", engine), spec.depth);
  job.set("--timeout", spec.timeoutSeconds);
  if (spec.clock) {
    job.set(engineFlag("--game-time", engine), spec.clock->main);
    job.set("--increment", spec.clock->increment);
    job.set("--grace", spec.clock->grace);
  }
}

}  // namespace

int playMatchShard(const ShardFlags& flags, Job job, MatchSettings settings,
                   MatchOpenings& openings, std::uint64_t seed) {
  job.noun = "game";
  job.group = 2;
  job.items = std::int64_t{2} * settings.pairs;
  job.set("--seed", seed);
  for (const int engine : {0, 1}) setEngineOf(job, engine, settings.engines[engine]);
  const std::unique_ptr<ShardWriter> writer = flags.open(std::move(job));
  settings.wanted = [&](int number) { return writer->wants(number); };

  const MatchReport report(settings, seed, true);
  const Interrupt interrupt;
  int highest = 0;
  const auto save = [&](const MatchGame& played) {
    if (!played.fault.empty()) std::this_thread::sleep_for(kWaitForOwnSignal);
    if (interrupt.requested()) return;
    report.warnOfForfeit(played);
    writer->add({played.number, report.gameJson(played)});
    highest = std::max(highest, played.number);
  };
  playMatch(settings, openings,
            {.onFinished = save, .onCounted = [](const MatchGame&, const MatchTally&) {}},
            interrupt.token());
  interrupt.endProcessIfRequested();
  finishShard(*writer);
  return highest;
}

void mergeMatchShards(Merger& merger) {
  const std::map<std::string, std::string>& given = merger.job().settings;
  MatchSettings settings;
  MatchTally tally;
  for (const int engine : {0, 1}) {
    settings.engines[engine].name = given.at(engineFlag("--name", engine));
    tally.engines[engine].cpuSeconds = NAN;
  }
  merger.forEach([&](const ShardEntry& entry) {
    printResultLine(entry.result);
    tally.add(scoreInGameJson(entry.result));
  });
  const MatchReport report(settings, std::stoull(given.at("--seed")), true);
  printResultLine(report.summaryJson(tally));
  fmt::print(stderr, "{}\n", report.summaryText(tally));
}

}  // namespace kaeshi::impl
