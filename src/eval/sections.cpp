#include "eval/sections.hpp"

#include <optional>

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "eval/codes.hpp"

namespace kaeshi::impl {
namespace {

struct SectionHeader {
  std::array<char, 24> tag;
  std::array<char, 4> type;
  SectionShape shape;
  std::uint64_t bytes;

  bool operator==(const SectionHeader&) const = default;
};

static_assert(sizeof(SectionHeader) == 48);

SectionHeader headerOf(const Section& section) {
  SectionHeader header{{}, {}, section.shape, 0};
  section.tag.copy(header.tag.data(), header.tag.size());
  section.type.copy(header.type.data(), header.type.size());
  for (const std::span<std::byte> part : section.parts) header.bytes += part.size();
  return header;
}

std::string shapeText(SectionShape shape) {
  return std::to_string(shape[0]) + "x" + std::to_string(shape[1]) + "x" + std::to_string(shape[2]);
}

// Leaves `payload` at the numbers of the section that it finds.
std::optional<SectionHeader> findSection(std::string_view& payload, std::string_view tag) {
  const SectionHeader wanted = headerOf({tag, {}, {}, {}});
  SectionHeader found{};
  do {
    payload.remove_prefix(found.bytes);
    if (payload.size() < sizeof found) return std::nullopt;
    takeBytes<SectionHeader>(payload, {&found, 1});
    if (payload.size() < found.bytes) return std::nullopt;
  } while (found.tag != wanted.tag);
  return found;
}

void readSection(std::string_view payload, const Section& section) {
  const SectionHeader wanted = headerOf(section);
  const std::optional<SectionHeader> header = findSection(payload, section.tag);
  if (!header) throw Error(codes::kSectionMissing, section.tag);
  const SectionHeader& found = *header;
  if (found.shape != wanted.shape) {
    throw Error(codes::kSectionShape, section.tag, shapeText(found.shape), shapeText(wanted.shape));
  }
  if (found != wanted) throw Error(codes::kSectionInvalid, section.tag);
  for (const std::span<std::byte> part : section.parts) takeBytes(payload, part);
}

}  // namespace

std::string writeSections(std::span<const Section> sections) {
  std::string payload;
  for (const Section& section : sections) {
    const SectionHeader header = headerOf(section);
    appendBytes<SectionHeader>(payload, {&header, 1});
    for (const std::span<std::byte> part : section.parts) appendBytes<std::byte>(payload, part);
  }
  return payload;
}

bool hasSection(std::string_view payload, std::string_view tag) {
  return findSection(payload, tag).has_value();
}

void readSections(std::string_view payload, std::span<const Section> sections) {
  for (const Section& section : sections) readSection(payload, section);
}

}  // namespace kaeshi::impl
