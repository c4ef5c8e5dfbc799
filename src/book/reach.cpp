#include "book/reach.hpp"

#include <unordered_set>

namespace kaeshi::impl {
namespace {

void keepCheaper(PositionMap<Reach>& known, Position position, Reach reach) {
  Reach& kept = known.try_emplace(position, reach).first->second;
  if (std::pair(reach.loss, reach.plies) < std::pair(kept.loss, kept.plies)) kept = reach;
}

std::vector<Position> rootsOfBook(const BookDraft& draft) {
  std::unordered_set<Position, PositionHash> reached;
  std::vector<Position> roots;
  for (const BookEntry* entry : draft.parentsFirst()) {
    if (reached.erase(entry->position) == 0) roots.push_back(entry->position);
    forEachMove(entry->position, [&](Square move) {
      const Position child = bookKeyAfter(entry->position, move);
      if (draft.find(child) != nullptr) reached.insert(child);
    });
  }
  return roots;
}

}  // namespace

Survey surveyBook(const BookDraft& draft, std::span<const Position> roots, ReachLimits limits) {
  // Sums of hundredths are not exact.
  constexpr double kRounding = 1e-6;
  Survey survey;
  for (const Position root : roots) survey.inside[root] = {};
  for (const BookEntry* entry : draft.parentsFirst()) {
    const auto found = survey.inside.find(entry->position);
    if (found == survey.inside.end()) continue;
    const Reach here = found->second;
    for (const BookMove& move : movesOfEntry(*entry, draft)) {
      const Reach next{here.loss + (toDiscs(entry->score) - move.score),
                       here.plies + (move.move == kPass ? 0 : 1)};
      if (next.loss > limits.maxLoss + kRounding || next.plies > limits.plies) continue;
      keepCheaper(move.linked ? survey.inside : survey.frontier,
                  bookKeyAfter(entry->position, move.move), next);
    }
  }
  return survey;
}

BookDraft prunedBook(const BookDraft& draft, ReachLimits limits) {
  const PositionMap<Reach> kept = surveyBook(draft, rootsOfBook(draft), limits).inside;
  BookDraft pruned;
  for (const auto& [position, reach] : kept) {
    const BookEntry& entry = *draft.find(position);
    std::optional<BookMove> leaf;
    for (const BookMove& move : movesOfEntry(entry, draft)) {
      const bool cut = !kept.contains(bookKeyAfter(position, move.move));
      if (cut && (!leaf || move.score > leaf->score)) leaf = move;
    }
    pruned.put(leaf ? withLeaf(entry, *leaf) : entry);
  }
  return pruned;
}

}  // namespace kaeshi::impl
