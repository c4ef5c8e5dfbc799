#include "eval/sections.hpp"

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

void readSection(std::string_view payload, const Section& section) {
  const SectionHeader wanted = headerOf(section);
  SectionHeader found{};
  do {
    payload.remove_prefix(found.bytes);
    if (payload.size() < sizeof found) throw Error(codes::kSectionMissing, section.tag);
    takeBytes<SectionHeader>(payload, {&found, 1});
    if (payload.size() < found.bytes) throw Error(codes::kSectionMissing, section.tag);
  } while (found.tag != wanted.tag);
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

void readSections(std::string_view payload, std::span<const Section> sections) {
  for (const Section& section : sections) readSection(payload, section);
}

}  // namespace kaeshi::impl
