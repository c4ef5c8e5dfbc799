// The libFuzzer target. KAESHI_PARSER names a folder of tests/fuzz/corpus.

#include <cstdint>
#include <cstdlib>

#include "fuzz/parsers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const parser = std::getenv("KAESHI_PARSER");
  kaeshi::impl::demand(parser != nullptr, "KAESHI_PARSER is not set; scripts/fuzz sets it");
  kaeshi::impl::parserAccepts(parser, std::string(data, data + size));
  return 0;
}
