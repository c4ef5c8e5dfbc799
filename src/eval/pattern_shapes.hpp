#pragma once

// Patterns that are images of each other under a symmetry share a shape, and so their weights.

#include <vector>

#include "core/symmetry.hpp"
#include "eval/pattern_set.hpp"

namespace kaeshi::impl {

constexpr Pattern transform(Pattern pattern, Symmetry symmetry) {
  for (int i = 0; i < pattern.size; ++i) {
    pattern.squares[i] = transformSquare(pattern.squares[i], symmetry);
  }
  return pattern;
}

// The shapes in every place where they fit; Count must be the number of such places.
template <std::size_t Count>
consteval PatternSet<Count> everyImageOf(std::initializer_list<Pattern> shapes) {
  PatternSet<Count> set{};
  std::size_t size = 0;
  for (const Pattern& shape : shapes) {
    std::array<Bitboard, kSymmetries> places{};
    for (Symmetry symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const Pattern image = transform(shape, symmetry);
      const Bitboard place = image.mask();
      if (std::find(places.begin(), places.end(), place) == places.end()) set.at(size++) = image;
      places[symmetry] = place;
    }
  }
  static_cast<void>(set.at(size - Count));  // does not compile if Count is too large
  return set;
}

// Lays the states of each shape out in one table. Pattern `id` in the signed state `s` (see
// moverPatterns) has the row middle[id] + s.
template <std::size_t Count>
struct ShapeLayout {
  std::array<int, Count> middle{};
  std::array<bool, Count> firstOfShape{};
  int rows = 0;

  constexpr explicit ShapeLayout(const PatternSet<Count>& set) {
    for (std::size_t id = 0; id < Count; ++id) {
      std::size_t twin = 0;
      while (twin < id && !(firstOfShape[twin] && isImage(set[twin], set[id]))) ++twin;
      firstOfShape[id] = twin == id;
      middle[id] = twin == id ? rows + set[id].stateCount() / 2 : middle[twin];
      if (twin == id) rows += set[id].stateCount();
    }
  }

  [[nodiscard]] constexpr int row(const PatternLanes<Count>& states, std::size_t id) const {
    return middle[id] + static_cast<std::int16_t>(states.lanes[id]);
  }

 private:
  static constexpr bool isImage(const Pattern& from, const Pattern& to) {
    for (Symmetry symmetry = 0; from.size == to.size && symmetry < kSymmetries; ++symmetry) {
      int same = 0;
      while (same < to.size && transformSquare(from.squares[same], symmetry) == to.squares[same]) {
        ++same;
      }
      if (same == to.size) return true;
    }
    return false;
  }
};

// Numbers the rows of a table so that states which mirror each other get the same number.
struct Folding {
  std::vector<int> folded;  // by row
  int count = 0;

  void addShape(const Pattern& shape);
  void addUnfolded(int rows);

  template <std::size_t Count>
  void addSet(const PatternSet<Count>& set) {
    const ShapeLayout<Count> layout(set);
    for (std::size_t id = 0; id < Count; ++id) {
      if (layout.firstOfShape[id]) addShape(set[id]);
    }
  }
};

}  // namespace kaeshi::impl
