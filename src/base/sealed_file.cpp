#include "base/sealed_file.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

struct Header {
  std::array<char, 8> magic;
  std::uint32_t version;
  std::uint32_t zero;
  std::uint64_t length;
  std::uint64_t checksum;
};

static_assert(sizeof(Header) == kSealBytes);

}  // namespace

// FNV-1a's step over 64-bit words, with a rotation so that high bits reach the low ones.
std::uint64_t checksumOf(std::string_view payload) {
  std::uint64_t sum = 0xcbf29ce484222325;
  for (std::size_t at = 0; at < payload.size(); at += 8) {
    std::uint64_t word = 0;
    if (payload.size() - at >= 8) {
      std::memcpy(&word, payload.data() + at, 8);
    } else {
      std::memcpy(&word, payload.data() + at, payload.size() - at);
    }
    sum = std::rotl((sum ^ word) * 0x100000001b3, 29);
  }
  return sum;
}

std::string seal(const FileKind& kind, std::string_view payload) {
  Header header{{}, kind.version, 0, payload.size(), checksumOf(payload)};
  std::ranges::copy(kind.magic, header.magic.begin());
  std::string content;
  appendBytes<Header>(content, {&header, 1});
  return content.append(payload);
}

std::string_view unseal(const FileKind& kind, std::string_view content, const Message& name) {
  const Message what(kind.name);
  if (!content.starts_with(kind.magic)) throw Error(codes::kSealOfOtherKind, name, what);
  Header header{};
  if (content.size() < sizeof header) throw Error(codes::kSealCutShort, name, what);
  takeBytes<Header>(content, {&header, 1});
  if (header.version < kind.oldestVersion || header.version > kind.version) {
    throw Error(codes::kSealOfOtherVersion, name, what, header.version, kind.version);
  }
  if (content.size() < header.length) {
    throw Error(codes::kSealedPayloadCutShort, name, what, content.size(), header.length);
  }
  if (content.size() > header.length || header.zero != 0 ||
      checksumOf(content) != header.checksum) {
    throw Error(codes::kSealBroken, name, what);
  }
  return content;
}

std::string_view unseal(const FileKind& kind, std::string_view content, const std::string& name) {
  return unseal(kind, content, Message::verbatim(name));
}

std::uint32_t sealedVersion(std::string_view content) {
  Header header{};
  if (content.size() >= sizeof header) takeBytes<Header>(content, {&header, 1});
  return header.version;
}

}  // namespace kaeshi::impl
