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
      if (shownSetting(there, name) == shownSetting(here, name)) continue;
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
  constexpr std::size_t kBlockBytes = 1 << 20;
  const RandomAccessFile file(path);
  std::string fingerprint = std::to_string(file.size());
  for (std::uint64_t offset = 0; offset < file.size(); offset += kBlockBytes) {
    fingerprint = fingerprintOf(fingerprint.append(file.read(offset, kBlockBytes)));
  }
  return fingerprint;
}

}  // namespace kaeshi::impl
