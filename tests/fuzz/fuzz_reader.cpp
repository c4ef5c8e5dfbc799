// The libFuzzer targets. Each is named for a folder of tests/fuzz/corpus, and keeps only the
// inputs that reach its own parser.

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <map>

#include "formats/fuzz_check.hpp"

namespace {

std::string_view requiredPrefix;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the names.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv) {
  const std::map<std::string, std::string_view> prefixes = {
      {"fuzz_plain", ""},      {"fuzz_encodings", ""},  {"fuzz_ggf", "(;GM[Othello]"},
      {"fuzz_sgf", "(;GM[2]"}, {"fuzz_pgn", "[Event "}, {"fuzz_json", "{\""},
      {"fuzz_wthor", "\x14"}};
  requiredPrefix = prefixes.at(std::filesystem::path(**argv).filename().string());
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string bytes(data, data + size);
  if (!bytes.starts_with(requiredPrefix)) return 0;
  const std::string fault = kaeshi::impl::faultInReading(std::move(bytes));
  if (fault.empty()) return 0;
  std::fputs((fault + "\n").c_str(), stderr);
  std::abort();
}
// NOLINTEND(readability-identifier-naming)
