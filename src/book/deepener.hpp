#pragma once

#include <stop_token>

#include "book/draft.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

struct DeepeningPlan {
  Position root = Position::start();
  // From wayToEndOf(). These are added once the root is there.
  std::vector<Position> way{};
  // A position that was searched deeper before is searched that deep again, and so is the next.
  int depth = 18;
  // Lines whose moves lose more than this together are left as they are.
  double maxLoss = 6;
  // A ply counts as this many discs of loss. With 0, the best line is carried to its end first.
  double plyCost = 0.25;
};

// Makes a position's score surer, by working on the line that bears on it most. It repeats searches
// that were too shallow, and ends a line where it is solved. It does not look at the rest of the
// book, so the scores there are out of date until the draft is backed up.
class BookDeepener {
 public:
  // The draft's scores must be backed up.
  BookDeepener(BookDraft& draft, Engine& engine, DeepeningPlan plan);

  // Makes a search or two, and returns the positions whose entries they changed. There are none if
  // it was stopped in the first, or if every line within the limit is solved.
  std::vector<Position> step(const std::stop_token& stop);

 private:
  struct Search {
    Position key;
    int depth;
  };

  // Also lists the positions that it passes through.
  std::vector<Search> cheapestWork(std::vector<Position>& passed) const;
  [[nodiscard]] std::vector<Search> workOnLeaf(const BookEntry& entry) const;
  [[nodiscard]] double leafDiscount(const BookEntry& entry) const;
  [[nodiscard]] int depthFor(const BookEntry& entry) const;

  BookDraft& draft_;
  Engine& engine_;
  DeepeningPlan plan_;
};

}  // namespace kaeshi::impl
