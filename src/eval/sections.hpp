#pragma once

// The payload of a weights file: arrays of numbers, each under a tag and with its type and shape.
// docs/training.md gives the layout.

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kaeshi::impl {

using SectionShape = std::array<std::uint32_t, 3>;

// A section as this program has it, and the places in memory that hold its numbers, in order.
struct Section {
  std::string_view tag;
  std::string_view type;  // "i8", "i16", "i32", "u32", "u64" or "f32"
  SectionShape shape;
  std::vector<std::span<std::byte>> parts;
};

std::string writeSections(std::span<const Section> sections);

bool hasSection(std::string_view payload, std::string_view tag);

// Fills each section from the payload, and skips those that it does not know. Throws Error if one
// is missing or has another type or shape.
void readSections(std::string_view payload, std::span<const Section> sections);

}  // namespace kaeshi::impl
