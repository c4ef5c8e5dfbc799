#include "shard/shard_writer.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kOtherJobAdvice =
    "Run it as before, or use another folder, or delete the shard files";

Job dealtTo(Job job, const Shard& shard) {
  job.shards = shard.count;
  return job;
}

// One file speaks for the folder, since each was checked like this when it was made.
std::filesystem::path claimFolder(const std::filesystem::path& folder, const Job& job) {
  makeFolder(folder);
  for (const std::filesystem::path& file : shardFilesIn(folder)) {
    if (!exists(file)) continue;  // a link to a file that is yet to be made
    if (const std::optional<ShardReader> other = ShardReader::open(file)) {
      other->requireJob(job, kOtherJobAdvice);
      break;
    }
  }
  return folder;
}

}  // namespace

ShardWriter::ShardWriter(const std::filesystem::path& folder, const Shard& shard, Job job)
    : shard_(shard),
      job_(dealtTo(std::move(job), shard)),
      heading_(shardHeading(job_, shard.index)),
      file_(shardFileIn(claimFolder(folder, job_), shard),
            {describe(Content::Shard), startsAsShardFile}, {}, AppendFile::Sharing::Alone) {
  if (std::optional<ShardReader> earlier = ShardReader::open(file_.path())) {
    resume(*earlier);
  } else {
    file_.truncate(0);
    file_.append(heading_);
    file_.sync();
  }
  firstWanted_ = job_.itemAfter(shard_.index, done_);
}

void ShardWriter::resume(ShardReader& earlier) {
  earlier.requireJob(job_, kOtherJobAdvice);
  if (earlier.shardIndex() != shard_.index) {
    throw Error(fmt::format("{} holds shard {}; give it back its name", file_.path().string(),
                            earlier.shardIndex()));
  }
  while (earlier.next()) ++doneEarlier_;
  done_ = doneEarlier_;
  resumed_ = true;
  damage_ = earlier.damage();
  file_.truncate(earlier.soundBytes());
}

void ShardWriter::add(ShardEntry entry) {
  entry.fault = printable(entry.fault);
  const std::scoped_lock lock(mutex_);
  const std::int64_t item = entry.item;
  early_.emplace(item, std::move(entry));
  // An entry that could not be written is gone, so nothing is ever written after it.
  while (const auto due = early_.extract(job_.itemAfter(shard_.index, done_))) {
    file_.append(shardLine(due.mapped(), heading_));
    ++done_;
  }
}

std::string ShardWriter::finish() {
  const std::scoped_lock lock(mutex_);
  file_.sync();
  if (const std::int64_t item = job_.itemAfter(shard_.index, done_); item <= job_.items) {
    throw Error(fmt::format("shard {} never got {} {}; did the input change?", shard_.text(),
                            job_.noun, item));
  }
  return fmt::format("shard {}: {} done{}", shard_.text(), countedItems(job_, done_),
                     doneEarlier_ > 0 ? fmt::format(", {} of them earlier", doneEarlier_) : "");
}

std::string countedItems(const Job& job, std::int64_t count) {
  const char* plural = job.noun.ends_with("ch") ? "es" : "s";
  return fmt::format("{} {}{}", count, job.noun, count == 1 ? "" : plural);
}

}  // namespace kaeshi::impl
