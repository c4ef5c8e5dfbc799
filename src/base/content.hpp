#pragma once

#include <cstdint>
#include <string_view>

namespace kaeshi::impl {

// What a file holds, as far as its first bytes tell. Games have no mark of their own, so they are
// among the rest.
enum class Content : std::uint8_t {
  Book,
  EdaxBook,
  EgaroucidBook,
  Weights,
  HumanModel,
  TrainingData,
  Checkpoint,
  Database,
  Shard,
  Svg,
  Other
};

Content contentOf(std::string_view head);
constexpr bool isOpeningBook(Content content) {
  return content == Content::Book || content == Content::EdaxBook ||
         content == Content::EgaroucidBook;
}
// "a Kaeshi book"
std::string_view describe(Content content);

}  // namespace kaeshi::impl
