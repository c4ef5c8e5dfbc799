#include "shard/job.hpp"

#include <fmt/core.h>

#include "base/sealed_file.hpp"
#include "base/text.hpp"
#include "system/random_access_file.hpp"

namespace kaeshi::impl {
namespace {

std::string contrast(std::string_view what, const std::string& there, const std::string& here) {
  return fmt::format("{} is {} there and {} here", what, printable(there), printable(here));
}

std::string shownSetting(const Job& job, const std::string& name) {
  const auto setting = job.settings.find(name);
  return setting == job.settings.end() ? "not given" : setting->second;
}

// A book is the same whether it is built in or a file. Release 1 knew its own only by its size.
std::string essenceOf(const std::string& setting) {
  if (setting == "built in, of 50500 positions") return "with checksum d1631cdda6c6bf3b";
  const std::size_t checksum = setting.find("with checksum ");
  return checksum == std::string::npos ? setting : setting.substr(checksum);
}

template <typename Read>
std::string fingerprintOfBlocks(std::uint64_t size, const Read& read) {
  constexpr std::size_t kBlockBytes = 1 << 20;
  std::string fingerprint = std::to_string(size);
  for (std::uint64_t offset = 0; offset < size; offset += kBlockBytes) {
    fingerprint = fingerprintOf(fingerprint.append(read(offset, kBlockBytes)));
  }
  return fingerprint;
}

}  // namespace

void Job::set(const std::string& name, const std::string& value) {
  settings[name] = printable(value);
}

void Job::set(const std::string& name, double value) { set(name, numberText(value)); }

int Job::ownerOf(std::int64_t item) const {
  return static_cast<int>((item - 1) / group % shards) + 1;
}

std::int64_t Job::itemAfter(int shardIndex, std::int64_t done) const {
  return (done / group * shards + shardIndex - 1) * group + done % group + 1;
}

std::optional<std::string> differenceOf(const Job& there, const Job& here) {
  if (there.command != here.command) return contrast("the command", there.command, here.command);
  if (there.shards != here.shards) {
    return contrast("the number of shards", std::to_string(there.shards),
                    std::to_string(here.shards));
  }
  for (const Job* job : {&there, &here}) {
    for (const auto& [name, value] : job->settings) {
      if (essenceOf(shownSetting(there, name)) == essenceOf(shownSetting(here, name))) continue;
      return contrast(printable(name), shownSetting(there, name), shownSetting(here, name));
    }
  }
  if (there.items == here.items && there.group == here.group) return std::nullopt;
  return contrast("the last " + here.noun, std::to_string(there.items), std::to_string(here.items));
}

std::string fingerprintOf(std::string_view content) {
  return fmt::format("{:016x}", checksumOf(content));
}

std::string fingerprintOfFile(const std::filesystem::path& path) {
  const RandomAccessFile file(path);
  return fingerprintOfBlocks(file.size(), [&](std::uint64_t offset, std::size_t bytes) {
    return file.read(offset, bytes);
  });
}

std::string fingerprintOfFileWith(std::string_view content) {
  return fingerprintOfBlocks(content.size(), [&](std::size_t offset, std::size_t bytes) {
    return content.substr(offset, bytes);
  });
}

}  // namespace kaeshi::impl
