#pragma once

// What the commands that take --shard share.

#include "cli/common/engine_flags.hpp"
#include "cli/common/input.hpp"
#include "shard/shard_writer.hpp"

namespace kaeshi::impl {

constexpr const char* kGenerateJob = "generate";
constexpr const char* kMatchJob = "match";
constexpr const char* kSelfPlayJob = "train selfplay";

struct ShardFlags {
  std::optional<std::string> shard;
  std::string folder;

  // Both return --shard. The first adds --out too.
  Option addTo(Command& command);
  Option addShardTo(Command& command);
  // Says so if it has to redo the end of an earlier run.
  [[nodiscard]] std::unique_ptr<ShardWriter> open(Job job) const;
};

// Prints what the shard has done.
void finishShard(ShardWriter& writer);

// These record things by content, so that each machine may keep them where it likes.
// Throws Error for a pipe, which only one shard would get, and only once.
void setInputOf(Job& job, const std::string& name, const std::string& argument);
void setWeightsOf(Job& job, const std::optional<std::string>& weightsFile);
// The weights and the book.
void setKnowledgeOf(Job& job, const EngineFlags& engine);

// INPUT, or with --shard those of its records that the shard has yet to do.
class ShardInput {
 public:
  // `describe` is called only with --shard. It gives the command and its settings.
  ShardInput(const std::string& argument, const std::string& encoding, const ShardFlags& flags,
             const std::function<Job()>& describe);

  [[nodiscard]] bool sharded() const { return writer_ != nullptr; }
  std::optional<Record> next();
  void report(const Record& record, const std::string& cause) { input_.report(record, cause); }
  // Only for a shard, and never for a result that was cut short. Any thread may call it.
  void save(ShardEntry entry) { writer_->add(std::move(entry)); }
  // A shard leaves bad records for the merge to fail on: a launcher that sees one process fail
  // ends all the others.
  ExitStatus finish();

 private:
  Input input_;
  std::unique_ptr<ShardWriter> writer_;
  std::int64_t records_ = 0;
};

}  // namespace kaeshi::impl
