#include "book/draft.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "base/codes.hpp"
#include "base/error.hpp"
#include "book/codes.hpp"
#include "book/trust.hpp"

namespace kaeshi::impl {
namespace {

// It rises with every move: a position that must pass comes before the one that it passes to.
int bookStageOf(Position position) {
  return 2 * (kSquares - position.emptyCount()) + (legalMoves(position) == 0 ? 0 : 1);
}

// The same in every orientation.
Bitboard outlineOf(Bitboard discs) { return canonical({discs, 0}).position.player; }

}  // namespace

BookDraft::BookDraft(const Book& book) {
  entries_.reserve(book.size());
  for (std::size_t number = 0; number < book.blockCount(); ++number) {
    for (const BookEntry& entry : book.block(number)) put(entry);
  }
}

const BookEntry* BookDraft::find(Position key) const {
  const auto found = entries_.find(key);
  return found == entries_.end() ? nullptr : &found->second;
}

std::vector<const BookEntry*> BookDraft::parentsFirst() const {
  std::array<std::vector<const BookEntry*>, std::size_t{2} * (kSquares + 1)> stages;
  for (const auto& [position, entry] : entries_) stages[bookStageOf(position)].push_back(&entry);
  std::vector<const BookEntry*> ordered;
  ordered.reserve(size());
  for (const auto& stage : stages) ordered.insert(ordered.end(), stage.begin(), stage.end());
  return ordered;
}

std::vector<const BookEntry*> BookDraft::childrenFirst() const {
  std::vector<const BookEntry*> ordered = parentsFirst();
  std::ranges::reverse(ordered);
  return ordered;
}

Bitboard BookDraft::unlinkedMoves(Position position) const {
  Bitboard moves = 0;
  for (const Square move : SquaresOf(legalMoves(position))) {
    if (find(bookKeyAfter(position, move)) == nullptr) moves |= bit(move);
  }
  return moves;
}

bool BookDraft::lacksLeaf(const BookEntry& entry) const {
  const auto unlinked = [&](Square move) {
    return find(bookKeyAfter(entry.position, move)) == nullptr;
  };
  if (entry.leaf != kNoMove && unlinked(entry.leaf)) return false;
  return mustPass(entry.position) ? unlinked(kPass) : unlinkedMoves(entry.position) != 0;
}

std::vector<Position> BookDraft::positionsLackingLeaf() const {
  std::vector<Position> positions;
  for (const auto& [position, entry] : entries_) {
    if (lacksLeaf(entry)) positions.push_back(position);
  }
  std::ranges::sort(positions);
  return positions;
}

int BookDraft::usualDepth() const {
  std::array<std::pair<int, int>, UINT8_MAX + 1> estimatedAndAll{};
  for (const auto& [position, entry] : entries_) {
    if (entry.depth == 0) continue;
    auto& [estimated, all] = estimatedAndAll[entry.depth];
    if (!entry.leafIsSolved()) ++estimated;
    ++all;
  }
  return std::max(
      1, static_cast<int>(std::ranges::max_element(estimatedAndAll) - estimatedAndAll.begin()));
}

BookEntry BookDraft::backedUp(BookEntry entry) const {
  const std::vector<BookMove> moves = movesOfEntry(entry, *this);
  // An imported position may have a score and no move, and then keeps it.
  if (!moves.empty()) {
    entry.score = toCentidiscs(std::ranges::max(moves, {}, &BookMove::score).score);
  } else if (isGameOver(entry.position)) {
    entry.score = toCentidiscs(entry.position.finalScore());
  }
  backUpTrust(entry, moves);
  return entry;
}

void BookDraft::backUp() {
  for (const BookEntry* entry : childrenFirst()) put(backedUp(*entry));
}

void BookDraft::backUp(std::vector<Position> positions) {
  std::ranges::sort(positions, std::greater{}, bookStageOf);
  for (const Position position : positions) put(backedUp(entries_.at(position)));
}

void BookDraft::merge(const BookDraft& more) {
  entries_.insert(more.entries_.begin(), more.entries_.end());
  const auto merit = [this](const BookEntry& entry) {
    return std::pair(!lacksLeaf(entry), entry.depth);
  };
  for (const auto& [position, theirs] : more.entries_) {
    BookEntry& ours = entries_[position];
    if (theirs != ours && merit(theirs) > merit(ours)) ours = theirs;
  }
}

// Nothing lists a position's parents, but each has the position's outline, less at most one disc.
void BookDraft::mergeAndBackUp(const BookDraft& more) {
  merge(more);
  std::unordered_set<Bitboard> outlinesOfParents;
  for (const BookEntry* entry : childrenFirst()) {
    const Position position = entry->position;
    const Bitboard discs = ~position.empties();
    const bool merged = more.find(position) != nullptr;
    // A book of version 1 has no trust yet.
    if (!merged && entry->trust() && !outlinesOfParents.contains(outlineOf(discs))) continue;
    const BookEntry fresh = backedUp(*entry);
    if (!merged && fresh == *entry) continue;
    put(fresh);
    outlinesOfParents.insert(outlineOf(discs));
    for (const Square last : SquaresOf(position.opponent)) {
      outlinesOfParents.insert(outlineOf(discs ^ bit(last)));
    }
  }
}

std::string BookDraft::encode() {
  backUp();
  return encodeAsItIs();
}

std::string BookDraft::encodeAsItIs() const {
  std::vector<BookEntry> sorted;
  sorted.reserve(size());
  for (const auto& [position, entry] : entries_) sorted.push_back(entry);
  std::ranges::sort(sorted, {}, &BookEntry::position);
  return encodeBook(sorted);
}

void checkBackedUp(const BookDraft& draft, const std::string& name) {
  for (const BookEntry* entry : draft.parentsFirst()) {
    if (entry->score != draft.backedUp(*entry).score) {
      throw Error(codes::kAt, name,
                  Message(codes::kBookNotBackedUp, describeBookPosition(entry->position)));
    }
  }
}

}  // namespace kaeshi::impl
