#pragma once

// What one record may hold. docs/formats.md states these.

#include <cstddef>

namespace kaeshi::impl {

constexpr std::size_t kMaxRecordBytes = std::size_t{8} << 20;  // GGF, SGF, PGN and JSON
constexpr std::size_t kMaxLineBytes = std::size_t{64} << 10;   // transcripts and boards
constexpr int kMaxNesting = 512;
constexpr int kMaxGameNodes = 200'000;

}  // namespace kaeshi::impl
