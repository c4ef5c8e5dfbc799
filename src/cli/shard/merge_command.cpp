#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/common/game_output.hpp"
#include "cli/common/search_output.hpp"
#include "cli/match/match_shards.hpp"
#include "formats/stream_writer.hpp"
#include "train/dataset.hpp"

namespace kaeshi::impl {
namespace {

struct MergeFlags {
  std::string folder;
  bool json = false;
};

// False if a shard met a bad record or a failed check.
bool mergeRecords(Merger& merger) {
  bool clean = true;
  merger.forEach([&](const ShardEntry& entry) {
    if (!entry.result.empty()) printResultLine(entry.result);
    if (entry.fault.empty()) return;
    fmt::print(stderr, "kaeshi: {}\n", printable(entry.fault));
    clean = false;
  });
  return clean;
}

// The batches are in their places already, so there is only checking to do.
void mergeBatches(Merger& merger, const Dataset& data) {
  const std::vector<int> present = data.batches();
  merger.checkEach([&](std::int64_t item) {
    const int batch = static_cast<int>(item - 1);
    if (!std::ranges::binary_search(present, batch)) return false;
    std::size_t positions = 0;
    try {
      positions = data.read(batch).size();
    } catch (const Error& error) {
      fmt::print(stderr, "kaeshi: {}; delete it\n", error.what());
      return false;
    }
    printResultLine(nlohmann::ordered_json{{"batch", item}, {"positions", positions}}.dump());
    return true;
  });
}

void mergeGames(Merger& merger, GameFormat format) {
  GameStreamWriter writer(format, printGames);
  merger.forEach([&](const ShardEntry& entry) {
    if (const auto refusal = writer.write(readGame(entry.result))) throw Error(*refusal);
  });
  writer.finish();
}

ExitStatus runMerge(const MergeFlags& flags) {
  Merger merger(flags.folder);
  bool clean = true;
  if (merger.job().command == kMatchJob) {
    mergeMatchShards(merger);
  } else if (merger.job().command == kSelfPlayJob) {
    mergeBatches(merger, Dataset(flags.folder));
  } else if (merger.job().command == kGenerateJob && !flags.json) {
    const GameFormat format =
        parseGameFormat(merger.job().settings.at("--to")).value_or(GameFormat::Json);
    if (refusesBinaryOnTerminal(format)) return ExitStatus::WrongUsage;
    mergeGames(merger, format);
  } else {
    clean = mergeRecords(merger);
  }
  const std::vector<std::string> gaps = merger.gaps();
  for (const std::string& gap : gaps) fmt::print(stderr, "kaeshi: {}\n", gap);
  if (!gaps.empty()) fmt::print(stderr, "kaeshi: run those shards again to finish the job\n");
  return clean && gaps.empty() ? ExitStatus::Done : ExitStatus::Failed;
}

}  // namespace

void addMergeCommand(Command& root) {
  auto flags = std::make_shared<MergeFlags>();
  Command command =
      root.subcommand("merge", "Put the results of a job that ran with --shard back in order");
  command.option("FOLDER", flags->folder, "The folder that the shards wrote to").required();
  command.flag("--json", flags->json, "Print JSON Lines, as it does anyway for all but generate");
  command.footer(
      "It names anything missing, and then its exit status is 1. Example:\n"
      "  mpirun -n 8 kaeshi solve positions.txt --threads 1 --shard mpi --out job\n"
      "  kaeshi merge job > scores.jsonl");
  command.action([flags] { return runMerge(*flags); });
}

}  // namespace kaeshi::impl
