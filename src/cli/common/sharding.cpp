#include "cli/common/sharding.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "book/book.hpp"
#include "eval/parameters.hpp"
#include "runtime/native_engine.hpp"

namespace kaeshi::impl {

Option ShardFlags::addShardTo(Command& command) {
  return command
      .option("--shard", shard, "Do part I of N, or the part that mpirun or srun gives; see merge")
      .valueName("I/N|mpi|slurm")
      .check([](const std::string& text) { parseShard(text); });
}

Option ShardFlags::addTo(Command& command) {
  Option which = addShardTo(command);
  return which.needs(command.option("--out", folder, "Where the shards keep their results")
                         .valueName("FOLDER")
                         .needs(which));
}

std::unique_ptr<ShardWriter> ShardFlags::open(Job job) const {
  if (!shard) return nullptr;
  auto writer = std::make_unique<ShardWriter>(folder, parseShard(*shard), std::move(job));
  if (!writer->damage().empty()) {
    fmt::print(stderr, "kaeshi: {}; carrying on from there\n", writer->damage());
  }
  return writer;
}

void finishShard(ShardWriter& writer) { fmt::print(stderr, "kaeshi: {}\n", writer.finish()); }

void setInputOf(Job& job, const std::string& name, const std::string& argument) {
  std::error_code absent;
  const std::filesystem::file_status status = std::filesystem::status(argument, absent);
  if (argument == "-" || (exists(status) && !is_regular_file(status))) {
    throw Error(printable(argument) + ": --shard needs a plain file, which every shard can read");
  }
  job.set("the checksum of " + name,
          exists(status) ? fingerprintOfFile(argument) : fingerprintOf(argument));
}

void setWeightsOf(Job& job, const std::optional<std::string>& weightsFile) {
  const Parameters parameters = weightsFile ? loadParameters(*weightsFile) : builtInParameters();
  job.set("the checksum of the weights", fingerprintOf(parameters.identity()));
}

void setKnowledgeOf(Job& job, const EngineFlags& engine) {
  setWeightsOf(job, engine.weightsFile);
  if (engine.book() == nullptr) return;
  job.set("the book", engine.bookFile
                          ? "a file with checksum " + fingerprintOfFile(*engine.bookFile)
                          : "built in, with checksum " + fingerprintOfFileWith(builtInBookFile()));
}

ShardInput::ShardInput(const std::string& argument, const std::string& encoding,
                       const ShardFlags& flags, const std::function<Job()>& describe)
    : input_(argument, encoding) {
  if (!flags.shard) return;
  Job job = describe();
  setInputOf(job, "the input", argument);
  if (!encoding.empty()) job.set("--encoding", encoding);
  for (Input all(argument, encoding); all.nextGoodOrBad();) ++job.items;
  writer_ = flags.open(std::move(job));
}

std::optional<Record> ShardInput::next() {
  if (!sharded()) return input_.next();
  while (std::optional<Record> record = input_.nextGoodOrBad()) {
    // A fault of the input as a whole has no number of its own.
    if (!writer_->wants(++records_)) continue;
    if (!record->error) return record;
    report(*record, record->error->english());
    save({.item = records_, .fault = record->message().english()});
  }
  return std::nullopt;
}

ExitStatus ShardInput::finish() {
  if (!sharded()) return input_.status();
  finishShard(*writer_);
  return ExitStatus::Done;
}

}  // namespace kaeshi::impl
