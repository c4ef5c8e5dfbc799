#pragma once

// The frame of our binary files: an 8-byte magic, a 32-bit version, 32 zero bits, the payload's
// 64-bit length and its 64-bit checksum, then the payload. Numbers are little-endian.

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

#include "base/codes.hpp"

namespace kaeshi::impl {

static_assert(std::endian::native == std::endian::little, "files are read and written in place");

constexpr std::size_t kSealBytes = 32;

struct FileKind {
  std::string_view magic;
  std::uint32_t version;
  Code name;                              // "weights file"
  std::uint32_t oldestVersion = version;  // that can still be read
};

// Finds accidents, not forgeries.
std::uint64_t checksumOf(std::string_view payload);

std::string seal(const FileKind& kind, std::string_view payload);
// Returns the payload. Throws Error, starting with `name`, if the content is of another kind or
// version, cut short or damaged.
std::string_view unseal(const FileKind& kind, std::string_view content, const Message& name);
std::string_view unseal(const FileKind& kind, std::string_view content, const std::string& name);
// 0 if the content is too short to say.
std::uint32_t sealedVersion(std::string_view content);

template <typename Item>
void appendBytes(std::string& payload, std::span<const Item> items) {
  payload.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
}

// The caller has checked that the payload is long enough.
template <typename Item>
void takeBytes(std::string_view& payload, std::span<Item> items) {
  if (items.empty()) return;
  std::memcpy(static_cast<void*>(items.data()), payload.data(), items.size_bytes());
  payload.remove_prefix(items.size_bytes());
}

}  // namespace kaeshi::impl
