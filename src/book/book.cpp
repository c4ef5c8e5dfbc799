// A book file is a row of sealed frames: the number of entries, the first position of each block,
// and the blocks. Each block has its own checksum, so that it can be trusted without the others.

#include "book/book.hpp"

#include <algorithm>

#include "base/codes.hpp"
#include "base/error.hpp"
#include "book/codes.hpp"
#include "book/edax.hpp"

namespace kaeshi::impl {
namespace {

constexpr FileKind kBookFile{"KAESHIBK", 2, codes::kSealedBook, 1};
constexpr std::size_t kBookHeadBytes = kSealBytes + sizeof(std::uint64_t);
// BookEntry without its padding. In version 1 it ends after the depth.
constexpr std::size_t kEntryBytes = 27;
constexpr std::size_t kEntryBytesOfVersion1 = 22;
constexpr std::size_t kEntriesPerBlock = 128;
// Checking this many takes about a tenth of a second.
constexpr std::size_t kMostEntriesCheckedOnOpening = 1'000'000;

static_assert(offsetof(BookEntry, depth) + 1 == kEntryBytesOfVersion1);
static_assert(offsetof(BookEntry, errorTenths) + 1 == kEntryBytes);

std::size_t blocksFor(std::size_t entries) {
  return (entries + kEntriesPerBlock - 1) / kEntriesPerBlock;
}

std::size_t indexBytesFor(std::size_t entries) {
  return kSealBytes + blocksFor(entries) * sizeof(Position);
}

// In a book of `entries`, where the first `before` of them end.
std::uint64_t offsetAfter(std::size_t before, std::size_t entries, std::size_t entryBytes) {
  return kBookHeadBytes + indexBytesFor(entries) + blocksFor(before) * kSealBytes +
         before * entryBytes;
}

}  // namespace

std::string encodeBook(std::span<const BookEntry> entries) {
  const std::uint64_t size = entries.size();
  std::string payload;
  appendBytes<std::uint64_t>(payload, {&size, 1});
  std::string content = seal(kBookFile, payload);
  content.reserve(offsetAfter(size, size, kEntryBytes));

  payload.clear();
  for (std::size_t first = 0; first < size; first += kEntriesPerBlock) {
    appendBytes<Position>(payload, {&entries[first].position, 1});
  }
  content += seal(kBookFile, payload);

  for (std::size_t first = 0; first < size; first += kEntriesPerBlock) {
    payload.clear();
    for (std::size_t i = first; i < std::min(first + kEntriesPerBlock, entries.size()); ++i) {
      payload.append(reinterpret_cast<const char*>(&entries[i]), kEntryBytes);
    }
    content += seal(kBookFile, payload);
  }
  return content;
}

std::shared_ptr<const Book> Book::fromBytes(std::string content, std::string name) {
  const std::size_t size = content.size();
  auto read = [owned = std::move(content)](std::uint64_t offset, std::size_t bytes) {
    return owned.substr(offset, bytes);
  };
  return checked({size, std::move(read)}, std::move(name));
}

std::shared_ptr<const Book> Book::fromSource(Source source, std::string name) {
  return std::shared_ptr<const Book>(new Book(std::move(source), std::move(name)));
}

std::shared_ptr<const Book> Book::checked(Source source, std::string name) {
  std::shared_ptr<const Book> book = fromSource(std::move(source), std::move(name));
  if (book->size() > kMostEntriesCheckedOnOpening) return book;
  for (std::size_t number = 0; number < book->blockCount(); ++number) {
    static_cast<void>(book->block(number));
  }
  return book;
}

Book::Book(Source source, std::string name)
    : name_(std::move(name)), source_(std::move(source)), kind_(kBookFile) {
  const std::string head = source_.read(0, kBookHeadBytes);
  if (head.starts_with(kEdaxBookMagic)) throw Error(codes::kBookIsEdax, name_);
  std::string_view payload = unseal(kBookFile, head, name_);
  std::uint64_t size = 0;
  if (payload.size() != sizeof size) throw Error(codes::kBookHeaderDamaged, name_);
  takeBytes<std::uint64_t>(payload, {&size, 1});

  kind_ = {kBookFile.magic, sealedVersion(head), kBookFile.name};
  const std::uint64_t bytes = source_.size;
  if (size > bytes || bytes < offsetAfter(size, size, entryBytes())) {
    throw Error(codes::kBookTooShort, name_, bytes, size);
  }
  if (bytes > offsetAfter(size, size, entryBytes())) throw Error(codes::kBookTooLong, name_);
  size_ = size;
  firstKeys_.resize(blocksFor(size_));
  const std::string index = source_.read(kBookHeadBytes, indexBytesFor(size_));
  payload = unseal(kind_, index, Message(codes::kBookIndex, name_));
  if (index.size() != indexBytesFor(size_)) throw Error(codes::kBookCutShort, name_);
  takeBytes<Position>(payload, firstKeys_);
  if (!std::ranges::is_sorted(firstKeys_)) throw Error(codes::kBookIndexOrder, name_);
}

std::size_t Book::entryBytes() const {
  return kind_.version == 1 ? kEntryBytesOfVersion1 : kEntryBytes;
}

std::vector<BookEntry> Book::readBlock(std::size_t number) const {
  const std::size_t first = number * kEntriesPerBlock;
  std::vector<BookEntry> entries(std::min(kEntriesPerBlock, size_ - first));
  const std::size_t bytes = entries.size() * entryBytes();
  const std::string frame =
      source_.read(offsetAfter(first, size_, entryBytes()), kSealBytes + bytes);
  const Message place(codes::kBookBlock, name_, number + 1);
  if (!frame.starts_with(kBookFile.magic)) throw Error(codes::kBookDamaged, place);
  const std::string_view payload = unseal(kind_, frame, place);
  if (payload.size() != bytes) throw Error(codes::kBookCutShort, place);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    std::memcpy(static_cast<void*>(&entries[i]), &payload[i * entryBytes()], entryBytes());
  }
  const bool inPlace =
      entries.front().position == firstKeys_[number] &&
      (number + 1 == blockCount() || entries.back().position < firstKeys_[number + 1]) &&
      std::ranges::adjacent_find(entries, std::greater_equal{}, &BookEntry::position) ==
          entries.end();
  if (!inPlace) throw Error(codes::kBookPositionOrder, place);
  return entries;
}

void Book::check(const BookEntry& entry) const {
  if (const auto fault = faultOfEntry(entry)) throw Error(codes::kAt, name_, *fault);
}

std::vector<BookEntry> Book::block(std::size_t number) const {
  std::vector<BookEntry> entries = readBlock(number);
  for (const BookEntry& entry : entries) check(entry);
  return entries;
}

std::optional<BookEntry> Book::find(Position key) const {
  const auto blocksUpToKey = std::ranges::upper_bound(firstKeys_, key) - firstKeys_.begin();
  if (blocksUpToKey == 0) return std::nullopt;
  const std::vector<BookEntry> entries = readBlock(blocksUpToKey - 1);
  const auto found = std::ranges::lower_bound(entries, key, {}, &BookEntry::position);
  if (found == entries.end() || found->position != key) return std::nullopt;
  check(*found);
  return *found;
}

std::optional<BookAnswer> Book::lookUp(Position position) const {
  const Canonical key = canonical(position);
  const std::optional<BookEntry> entry = find(key.position);
  if (!entry) return std::nullopt;
  BookAnswer answer{toDiscs(entry->score), entry->depth, movesOfEntry(*entry, *this),
                    entry->trust()};
  // Before they are turned, so that equal moves come in the same order in every orientation.
  std::ranges::stable_sort(answer.moves, std::greater{},
                           [](const BookMove& move) { return std::pair(move.score, move.linked); });
  for (BookMove& move : answer.moves) move.move = transformSquare(move.move, inverse(key.symmetry));
  return answer;
}

std::vector<Square> Book::line(Position position, Square first) const {
  std::vector<Square> moves{first};
  while (true) {
    position = play(position, moves.back());
    const std::optional<BookAnswer> answer = lookUp(position);
    if (!answer || answer->moves.empty()) return moves;
    moves.push_back(answer->moves.front().move);
  }
}

}  // namespace kaeshi::impl
