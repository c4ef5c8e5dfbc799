#include "formats/diagram.hpp"

#include "base/content.hpp"
#include "base/error.hpp"
#include "formats/codes.hpp"
#include "formats/link.hpp"
#include "game/limits.hpp"

namespace kaeshi::impl {

bool startsAsPicture(ByteBuffer& input) {
  constexpr std::size_t kHeadBytes = 512;
  // Text from a pipe must not wait for more.
  const std::string_view first = input.peek(1);
  if (first != "<" && first != "\x89" && first != "\xff") return false;
  const std::string_view head = input.peek(first == "<" ? kHeadBytes : 4);
  return head.starts_with("\x89PNG") || head.starts_with("\xff\xd8\xff") ||
         contentOf(head) == Content::Svg;
}

std::string takeLinkOfDiagram(ByteBuffer& input) {
  const std::string_view bytes = input.peek(2 * kMaxRecordBytes);
  const std::size_t start = bytes.find(kDiagramLink);
  if (start == std::string_view::npos) throw Error(codes::kPictureWithoutGame);
  // In a PNG the chunk's checksum follows at once, so only its length tells where the link ends.
  const std::size_t type = bytes.starts_with("\x89PNG") ? bytes.rfind("tEXt", start) : bytes.npos;
  std::size_t end = bytes.size();
  if (type != std::string_view::npos && type >= 4) {
    std::size_t size = 0;
    for (const char byte : bytes.substr(type - 4, 4))
      size = size << 8 | static_cast<unsigned char>(byte);
    end = std::max(start, type + 4 + std::min(size, bytes.size()));
  }
  return std::string(findLink(bytes.substr(start, end - start)));
}

}  // namespace kaeshi::impl
