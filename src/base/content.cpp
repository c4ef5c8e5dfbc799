#include "base/content.hpp"

#include <algorithm>
#include <array>

namespace kaeshi::impl {
namespace {

struct ContentMark {
  Content content;
  std::string_view start;
  std::string_view description;
};

constexpr std::array kContentMarks{
    ContentMark{Content::Book, "KAESHIBK", "a Kaeshi book"},
    ContentMark{Content::EdaxBook, "XADEKOOB", "an Edax book"},
    ContentMark{Content::EgaroucidBook, "DICUORAGE", "an Egaroucid book"},
    ContentMark{Content::Weights, "KAESHIWT", "weights"},
    ContentMark{Content::TrainingData, "KAESHITD", "training data"},
    ContentMark{Content::TrainingData, "KAESHIGL", "training data"},
    ContentMark{Content::HumanModel, "KAESHIHM", "a model of human play"},
    ContentMark{Content::Checkpoint, "KAESHICP", "a fitting checkpoint"},
    ContentMark{Content::Database, "SQLite format 3", "an archive or another database"},
    ContentMark{Content::Shard, "kaeshi-shard\t", "a shard's results"},
    ContentMark{Content::Svg, "<svg", "an SVG picture"},
    ContentMark{Content::Other, "", "something else"}};

}  // namespace

Content contentOf(std::string_view head) {
  // An editor puts a declaration and comments before the picture.
  if (head.starts_with("<?xml") && head.find("<svg") != head.npos) return Content::Svg;
  const auto marks = [head](const ContentMark& mark) { return head.starts_with(mark.start); };
  return std::ranges::find_if(kContentMarks, marks)->content;
}

std::string_view describe(Content content) {
  return std::ranges::find(kContentMarks, content, &ContentMark::content)->description;
}

}  // namespace kaeshi::impl
