#include "book/egaroucid.hpp"

#include <array>

#include "base/codes.hpp"
#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "book/codes.hpp"

namespace kaeshi::impl {
namespace {

constexpr int kEgaroucidVersion = 3;

#pragma pack(push, 1)
struct EgaroucidHeader {
  std::array<char, 9> magic;
  std::uint8_t version;
  std::uint32_t positions;
};

// Bit 63 and square 63 are a1. So read as ours, a record is its position turned half way round,
// which a book does not tell apart.
struct EgaroucidRecord {
  std::uint64_t player, opponent;
  std::int8_t score, level;
  std::uint32_t lines;
  std::int8_t leafScore, leaf, leafLevel;
};
#pragma pack(pop)

// Egaroucid writes what it does not know as a number out of range.
bool isEgaroucidScore(int score) { return std::abs(score) <= kMaxDiscScore; }

BookEntry entryOfRecord(const EgaroucidRecord& record) {
  const Canonical key = canonical({record.player, record.opponent});
  BookEntry entry{.position = key.position,
                  .score = toCentidiscs(record.score),
                  .depth = depthOfLevel(key.position, record.level)};
  if (record.leaf >= 0 && record.leaf < kSquares && isEgaroucidScore(record.leafScore)) {
    entry.leaf = static_cast<std::uint8_t>(transformSquare(record.leaf, key.symmetry));
    entry.leafScore = toCentidiscs(record.leafScore);
    entry.depth = depthOfLevel(key.position, record.leafLevel);
  }
  return entry;
}

// Egaroucid links a move to the position after a forced pass, and has no record of the pass.
void addForcedPasses(BookDraft& draft) {
  std::vector<BookEntry> passes;
  for (const BookEntry* entry : draft.parentsFirst()) {
    for (const Square move : SquaresOf(draft.unlinkedMoves(entry->position))) {
      const Position after = bookKeyAfter(entry->position, move);
      const BookEntry* next = mustPass(after) ? draft.find(bookKeyAfter(after, kPass)) : nullptr;
      if (next != nullptr) passes.push_back({.position = after, .depth = next->depth});
    }
  }
  for (const BookEntry& pass : passes) draft.put(pass);
}

}  // namespace

BookDraft readEgaroucidBook(std::string_view content, const std::string& name) {
  EgaroucidHeader header{};
  if (content.size() < sizeof header) throw Error(codes::kBookCutShort, name);
  takeBytes<EgaroucidHeader>(content, {&header, 1});
  if (header.version != kEgaroucidVersion) {
    throw Error(codes::kEgaroucidOtherVersion, name, int{header.version});
  }
  const std::size_t records = content.size() / sizeof(EgaroucidRecord);
  if (records != header.positions) {
    throw Error(codes::kEdaxWrongCount, name, std::int64_t{header.positions}, records);
  }
  if (content.size() % sizeof(EgaroucidRecord) != 0) throw Error(codes::kBookTooLong, name);
  BookDraft draft;
  for (std::size_t number = 1; number <= records; ++number) {
    EgaroucidRecord record{};
    takeBytes<EgaroucidRecord>(content, {&record, 1});
    if (!isEgaroucidScore(record.score)) continue;
    const BookEntry entry = entryOfRecord(record);
    if (const auto fault = faultOfEntry(entry)) {
      throw Error(codes::kAt, Message(codes::kEdaxRecordPlace, name, number), *fault);
    }
    draft.put(entry);
  }
  addForcedPasses(draft);
  draft.backUp();
  return draft;
}

}  // namespace kaeshi::impl
