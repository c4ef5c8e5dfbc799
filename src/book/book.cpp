// A book file is a row of sealed frames: the number of entries, the first position of each block,
// and the blocks. Each block has its own checksum, so that it can be trusted without the others.

#include "book/book.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "book/edax.hpp"
#include "system/random_access_file.hpp"

namespace kaeshi::impl {
namespace {

constexpr FileKind kBookFile{"KAESHIBK", 1, "book"};
constexpr std::size_t kBookHeadBytes = kSealBytes + sizeof(std::uint64_t);
// BookEntry without its padding.
constexpr std::size_t kEntryBytes = 22;
constexpr std::size_t kEntriesPerBlock = 128;
// Checking this many takes about a tenth of a second.
constexpr std::size_t kMostEntriesCheckedOnOpening = 1'000'000;

static_assert(offsetof(BookEntry, depth) + 1 == kEntryBytes);

std::size_t blocksFor(std::size_t entries) {
  return (entries + kEntriesPerBlock - 1) / kEntriesPerBlock;
}

std::size_t indexBytesFor(std::size_t entries) {
  return kSealBytes + blocksFor(entries) * sizeof(Position);
}

// In a book of `entries`, where the first `before` of them end.
std::uint64_t offsetAfter(std::size_t before, std::size_t entries) {
  return kBookHeadBytes + indexBytesFor(entries) + blocksFor(before) * kSealBytes +
         before * kEntryBytes;
}

}  // namespace

std::string encodeBook(std::span<const BookEntry> entries) {
  const std::uint64_t size = entries.size();
  std::string payload;
  appendBytes<std::uint64_t>(payload, {&size, 1});
  std::string content = seal(kBookFile, payload);
  content.reserve(offsetAfter(size, size));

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

Book::Book(std::string name) : name_(std::move(name)) {}
Book::~Book() = default;

std::shared_ptr<const Book> Book::open(const std::filesystem::path& path) {
  std::shared_ptr<Book> book(new Book(path.string()));
  book->file_ = std::make_unique<RandomAccessFile>(path);
  book->readIndex();
  book->checkIfSmall();
  return book;
}

std::shared_ptr<const Book> Book::fromBytes(std::string content, std::string name) {
  std::shared_ptr<Book> book(new Book(std::move(name)));
  book->owned_ = std::move(content);
  book->memory_ = book->owned_;
  book->readIndex();
  book->checkIfSmall();
  return book;
}

std::shared_ptr<const Book> Book::fromStaticBytes(std::string_view content, std::string name) {
  std::shared_ptr<Book> book(new Book(std::move(name)));
  book->memory_ = content;
  book->readIndex();
  return book;
}

std::string Book::read(std::uint64_t offset, std::size_t bytes) const {
  return file_ ? file_->read(offset, bytes) : std::string(memory_.substr(offset, bytes));
}

void Book::readIndex() {
  const std::string head = read(0, kBookHeadBytes);
  if (head.starts_with(kEdaxBookMagic)) {
    throw Error(name_ + ": this is an Edax book; convert it with `kaeshi book import`");
  }
  std::string_view payload = unseal(kBookFile, head, name_);
  std::uint64_t size = 0;
  if (payload.size() != sizeof size) throw Error(name_ + ": the book file's header is damaged");
  takeBytes<std::uint64_t>(payload, {&size, 1});

  const std::uint64_t bytes = file_ ? file_->size() : memory_.size();
  if (size > bytes || bytes < offsetAfter(size, size)) {
    throw Error(name_ + ": the book file is cut short: " + std::to_string(bytes) +
                " bytes cannot hold its " + std::to_string(size) + " positions");
  }
  if (bytes > offsetAfter(size, size)) {
    throw Error(name_ + ": the book file is damaged: something follows its last position");
  }
  size_ = size;
  firstKeys_.resize(blocksFor(size_));
  const std::string index = read(kBookHeadBytes, indexBytesFor(size_));
  payload = unseal(kBookFile, index, name_ + ", index");
  if (index.size() != indexBytesFor(size_)) throw Error(name_ + ": the book file is cut short");
  takeBytes<Position>(payload, firstKeys_);
  if (!std::ranges::is_sorted(firstKeys_)) throw Error(name_ + ": the index is out of order");
}

void Book::checkIfSmall() const {
  if (size_ > kMostEntriesCheckedOnOpening) return;
  for (std::size_t number = 0; number < blockCount(); ++number) static_cast<void>(block(number));
}

std::vector<BookEntry> Book::readBlock(std::size_t number) const {
  const std::size_t first = number * kEntriesPerBlock;
  std::vector<BookEntry> entries(std::min(kEntriesPerBlock, size_ - first));
  const std::size_t bytes = entries.size() * kEntryBytes;
  const std::string frame = read(offsetAfter(first, size_), kSealBytes + bytes);
  const std::string place = name_ + ", block " + std::to_string(number + 1);
  if (!frame.starts_with(kBookFile.magic)) throw Error(place + ": the book file is damaged");
  const std::string_view payload = unseal(kBookFile, frame, place);
  if (payload.size() != bytes) throw Error(place + ": the book file is cut short");
  for (std::size_t i = 0; i < entries.size(); ++i) {
    std::memcpy(static_cast<void*>(&entries[i]), &payload[i * kEntryBytes], kEntryBytes);
  }
  const bool inPlace =
      entries.front().position == firstKeys_[number] &&
      (number + 1 == blockCount() || entries.back().position < firstKeys_[number + 1]) &&
      std::ranges::adjacent_find(entries, std::greater_equal{}, &BookEntry::position) ==
          entries.end();
  if (!inPlace) throw Error(place + ": the positions are out of order");
  return entries;
}

void Book::check(const BookEntry& entry) const {
  if (const auto fault = faultOfEntry(entry)) throw Error(name_ + ": " + *fault);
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
  BookAnswer answer{toDiscs(entry->score), entry->depth, movesOfEntry(*entry, *this)};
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
