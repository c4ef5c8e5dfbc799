#include "book/edax.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include "base/codes.hpp"
#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "book/codes.hpp"
#include "book/draft.hpp"
#include "book/grower.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::uint8_t kEdaxVersion = 4;
constexpr std::uint8_t kEdaxRelease = 6;
constexpr std::int8_t kEdaxNoScore = -127;
// How far Edax takes an estimate to be off, in discs, in the midgame and near the end.
constexpr int kEdaxMidgameError = 2;
constexpr int kEdaxEndcutError = 1;
constexpr int kEdaxTopLevel = 60;
constexpr std::size_t kLeafHashMegabytes = 16;

#pragma pack(push, 1)
struct EdaxHeader {
  std::array<char, 8> magic;
  std::uint8_t version, release;
  std::int16_t year;
  std::uint8_t month, day, hour, minute, second, padding;
  std::int32_t level, empties, midgameError, endcutError, verbosity, positions;
};

// Its links follow it, and then its leaf.
struct EdaxRecord {
  std::uint64_t player, opponent;
  std::uint32_t wins, draws, losses, lines;
  std::int16_t score, lower, upper;
  std::uint8_t links, level;
};

struct EdaxMove {
  std::int8_t score;
  std::uint8_t move;
};
#pragma pack(pop)

class EdaxReader {
 public:
  EdaxReader(std::string_view content, std::string name) : rest_(content), name_(std::move(name)) {}

  BookDraft read() {
    if (!rest_.starts_with(kEdaxBookMagic)) fail(Message(codes::kNotAnEdaxBook));
    const auto header = take<EdaxHeader>();
    if (header.version != kEdaxVersion) {
      fail(Message(codes::kEdaxOtherVersion, int{header.version}));
    }
    const std::string_view records = rest_;
    eachRecord([this](const BookEntry& entry, std::span<const BookEntry>) { draft_.put(entry); });
    if (records_ != header.positions) {
      throw Error(codes::kEdaxWrongCount, name_, std::int64_t{header.positions}, records_);
    }
    // Only now is it known which links lead to a record.
    rest_ = records;
    eachRecord([this](const BookEntry&, std::span<const BookEntry> moves) { chooseLeaf(moves); });
    return std::move(draft_);
  }

 private:
  [[noreturn]] void fail(const Message& cause) const {
    if (records_ == 0) throw Error(codes::kAt, name_, cause);
    throw Error(codes::kAt, Message(codes::kEdaxRecordPlace, name_, records_), cause);
  }

  template <typename Item>
  Item take() {
    if (rest_.size() < sizeof(Item)) fail(Message(codes::kEdaxCutShort));
    Item item{};
    takeBytes<Item>(rest_, {&item, 1});
    return item;
  }

  [[nodiscard]] Centidiscs checkedScore(int discs) const {
    if (std::abs(discs) > kMaxDiscScore) fail(Message(codes::kEdaxScoreRange));
    return toCentidiscs(discs);
  }

  [[nodiscard]] BookEntry checked(const BookEntry& entry) const {
    if (const auto fault = faultOfEntry(entry)) fail(*fault);
    return entry;
  }

  // Calls visit(entry without a leaf, the same entry with each listed move as its leaf).
  template <typename Visit>
  void eachRecord(Visit visit) {
    std::vector<BookEntry> moves;
    for (records_ = 0; !rest_.empty();) {
      ++records_;
      const auto record = take<EdaxRecord>();
      const Canonical key = canonical({record.player, record.opponent});
      const bool scored = record.score != kEdaxNoScore;
      const BookEntry entry = checked({.position = key.position,
                                       .score = checkedScore(scored ? record.score : 0),
                                       .depth = depthOfLevel(key.position, record.level)});
      moves.clear();
      for (int i = 0; i <= record.links; ++i) {
        const auto listed = take<EdaxMove>();
        // Edax may give a finished game a pass.
        if (listed.move == kNoMove || (listed.move == kPass && isGameOver(key.position))) continue;
        BookEntry candidate = entry;
        candidate.leaf = static_cast<std::uint8_t>(transformSquare(listed.move, key.symmetry));
        candidate.leafScore = checkedScore(listed.score);
        moves.push_back(checked(candidate));
      }
      if (scored || !moves.empty()) visit(entry, moves);
    }
  }

  // A link to a record that the file lacks competes with the leaf.
  void chooseLeaf(std::span<const BookEntry> moves) {
    const BookEntry* best = nullptr;
    for (const BookEntry& move : moves) {
      const bool linked = draft_.find(bookKeyAfter(move.position, move.leaf)) != nullptr;
      if (!linked && (best == nullptr || move.leafScore > best->leafScore)) best = &move;
    }
    if (best != nullptr) draft_.put(*best);
  }

  std::string_view rest_;
  std::string name_;
  std::int64_t records_ = 0;
  BookDraft draft_;
};

// Rounding away from zero commutes with negation, so whole scores still back up.
int wholeDiscs(double discs) { return static_cast<int>(std::lround(discs)); }

template <typename Item>
void appendEdaxItem(std::string& content, const Item& item) {
  appendBytes<Item>(content, {&item, 1});
}

EdaxHeader edaxHeaderFor(std::span<const BookEntry* const> entries, int depth) {
  using namespace std::chrono;
  const year_month_day today(floor<days>(system_clock::now()));
  EdaxHeader header{};
  std::ranges::copy(kEdaxBookMagic, header.magic.begin());
  header.version = kEdaxVersion;
  header.release = kEdaxRelease;
  header.year = static_cast<std::int16_t>(static_cast<int>(today.year()));
  header.month = static_cast<std::uint8_t>(static_cast<unsigned>(today.month()));
  header.day = static_cast<std::uint8_t>(static_cast<unsigned>(today.day()));
  // Edax wants one level for a whole book.
  header.level = std::min(depth, kEdaxTopLevel);
  if (!entries.empty()) header.empties = std::max(1, entries.back()->position.emptyCount());
  header.midgameError = kEdaxMidgameError;
  header.endcutError = kEdaxEndcutError;
  header.positions = static_cast<std::int32_t>(entries.size());
  return header;
}

void appendEdaxRecord(std::string& content, const BookEntry& entry, const BookDraft& draft,
                      int level) {
  const int score = wholeDiscs(toDiscs(entry.score));
  std::vector<EdaxMove> links;
  EdaxMove leaf{isGameOver(entry.position) ? static_cast<std::int8_t>(score) : kEdaxNoScore,
                kNoMove};
  for (const BookMove& move : movesOfEntry(entry, draft)) {
    const EdaxMove listed{static_cast<std::int8_t>(wholeDiscs(move.score)),
                          static_cast<std::uint8_t>(move.move)};
    if (move.linked) {
      links.push_back(listed);
    } else if (move.move == entry.leaf) {
      leaf = listed;
    }
  }
  std::ranges::stable_sort(links, std::greater{}, &EdaxMove::score);
  EdaxRecord record{};
  record.player = entry.position.player;
  record.opponent = entry.position.opponent;
  record.score = static_cast<std::int16_t>(score);
  record.lower = static_cast<std::int16_t>(std::max(score - kEdaxMidgameError, -kMaxDiscScore));
  record.upper = static_cast<std::int16_t>(std::min(score + kEdaxMidgameError, kMaxDiscScore));
  record.links = static_cast<std::uint8_t>(links.size());
  record.level = static_cast<std::uint8_t>(level);
  appendEdaxItem(content, record);
  appendBytes<EdaxMove>(content, links);
  appendEdaxItem(content, leaf);
}

}  // namespace

BookDraft readEdaxBook(std::string_view content, const std::string& name) {
  return EdaxReader(content, name).read();
}

BookDraft withEveryLeaf(BookDraft draft, EngineOptions engine) {
  // Starting the engines is not free.
  if (draft.positionsLackingLeaf().empty()) return draft;
  engine.hashMegabytes = kLeafHashMegabytes;
  BookGrower(draft, engine, std::min(draft.usualDepth(), kDefaultBookDepth)).mendLeaves();
  draft.backUp();
  return draft;
}

std::string writeEdaxBook(const BookDraft& draft) {
  const std::vector<const BookEntry*> entries = draft.parentsFirst();
  std::string content;
  const EdaxHeader header = edaxHeaderFor(entries, draft.usualDepth());
  appendEdaxItem(content, header);
  for (const BookEntry* entry : entries) appendEdaxRecord(content, *entry, draft, header.level);
  return content;
}

}  // namespace kaeshi::impl
