#include "book/opening_names.hpp"

#include <array>
#include <map>

#include "core/symmetry.hpp"

namespace kaeshi::impl {
namespace {

constexpr auto kOpeningNames = std::to_array<OpeningName>({
    {"f5d6", "Perpendicular", "縦取り"},
    {"f5d6c3d3c4", "Tiger", "虎定石"},
    {"f5d6c3d3c4b3", "Aubrey", "オーブリー"},
    {"f5d6c3d3c4f4c5b3c2", "Rose-Bill", "ローズビル"},
    {"f5d6c3d3c4f4e3", "Brightwell", "ブライトウェル"},
    {"f5d6c3d3c4f4e6", "Leader's Tiger", "リーダーズタイガー"},
    {"f5d6c3d3c4f4f6", "Stephenson", "スティーブンソン"},
    {"f5d6c3d3c4f4f6b4", "Kung", "カン"},
    {"f5d6c3d3c4f4f6f3", "Comp'Oth", "コンポス"},
    {"f5d6c3d3c4f4f6g5", "No-Kung", "ノーカン"},
    {"f5d6c4d3c5", "Cat", "猫定石"},
    {"f5d6c4d3e6", "Italian", "羊定石"},
    {"f5d6c4g5", "No-Cat", "ノーキャット"},
    {"f5d6c4g5c6", "Swallow", "燕定石"},
    {"f5d6c5f4d3", "Horse", "馬定石"},
    {"f5d6c5f4e3", "Rabbit", "兎定石"},
    {"f5d6c5f4e3c6d3f3", "Ralle", "ラルー"},
    {"f5d6c5f4e3c6d3f6e6d7", "Rose", "ローズ"},
    {"f5d6c5f4e3c6d3f6e6d7g3c4", "Sharp Rose", "シャープローズ"},
    {"f5d6c5f4e3c6d3f6e6d7g4c4", "Flat Rose", "フラットローズ"},
    {"f5d6c5f4e3c6e6", "Inoue", "井上流"},
    {"f5d6c5f4e3c6f3", "Shaman", "シャーマン"},

    {"f5f6", "Diagonal", "斜め取り"},
    {"f5f6e6f4c3", "Buffalo", "バッファロー"},
    {"f5f6e6f4e3", "Cow", "牛定石"},
    {"f5f6e6f4e3c5g5", "Bat", "こうもり定石"},
    {"f5f6e6f4e3d6", "Chimney", "白大量取り"},
    {"f5f6e6f4g4", "Raccoon Dog", "狸定石"},
    {"f5f6e6f4g5", "Heath", "飛び出し牛"},
    {"f5f6e6f4g6", "Snake", "蛇定石"},

    {"f5f4", "Parallel", "並び取り"},
    {"f5f4e3f6d3", "Mouse", "鼠定石"},
});

std::map<Position, const OpeningName*> indexOpenings() {
  std::map<Position, const OpeningName*> index;
  for (const OpeningName& opening : kOpeningNames) {
    Position position = Position::start();
    for (std::size_t at = 0; at < opening.moves.size(); at += 2) {
      position = play(position, parseSquare(opening.moves.substr(at, 2)).value_or(kPass));
    }
    index.emplace(canonical(position).position, &opening);
  }
  return index;
}

}  // namespace

std::span<const OpeningName> openingNames() { return kOpeningNames; }

const OpeningName* openingAt(Position position) {
  static const auto index = indexOpenings();
  const auto found = index.find(canonical(position).position);
  return found == index.end() ? nullptr : found->second;
}

const OpeningName* openingOf(const Game& game, NodeId node) {
  for (; node != kNoNode; node = game.node(node).parent) {
    if (const OpeningName* opening = openingAt(game.node(node).board.position)) return opening;
  }
  return nullptr;
}

std::string bothNames(const OpeningName& opening) {
  return std::string(opening.english) + " (" + std::string(opening.japanese) + ")";
}

}  // namespace kaeshi::impl
