#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/sealed_file.hpp"
#include "book/entry.hpp"

namespace kaeshi::impl {

// What a book says about a position, in the orientation that was asked for. Its scores are in
// discs for the side to move, and never count as proved.
struct BookAnswer {
  double score = 0;
  // Of the search that scored the best move without a link.
  int depth = 0;
  // Best first. The legal moves that are left out were found to be no better than the unlinked one.
  std::vector<BookMove> moves{};
  // A book of version 1 does not say.
  std::optional<BookTrust> trust{};
};

// A book file, read a block at a time as it is asked. Any number of threads may share one.
class Book {
 public:
  struct Source {
    std::uint64_t size = 0;
    // It is called on the thread that looks up, and gives fewer bytes only at the end.
    std::function<std::string(std::uint64_t offset, std::size_t bytes)> read;
  };

  // All three throw Error, naming the book and the cause, if it is damaged or of another version.
  // In a large file only the blocks that are read get checked, so a look-up may throw too.
  static std::shared_ptr<const Book> open(const std::filesystem::path& path);
  static std::shared_ptr<const Book> fromBytes(std::string content, std::string name);
  // Checks each block only when it is read.
  static std::shared_ptr<const Book> fromSource(Source source, std::string name);

  ~Book() = default;
  Book(const Book&) = delete;
  Book& operator=(const Book&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::size_t size() const { return size_; }

  // Nothing when the position is out of book.
  [[nodiscard]] std::optional<BookAnswer> lookUp(Position position) const;
  // `first`, and then the best moves for as long as the book has any.
  [[nodiscard]] std::vector<Square> line(Position position, Square first) const;

  // `key` is a canonical position.
  [[nodiscard]] std::optional<BookEntry> find(Position key) const;
  [[nodiscard]] std::size_t blockCount() const { return firstKeys_.size(); }
  // Its entries, all checked.
  [[nodiscard]] std::vector<BookEntry> block(std::size_t number) const;

 private:
  // Reads the index.
  Book(Source source, std::string name);
  // Also checks every block, unless there are very many.
  static std::shared_ptr<const Book> checked(Source source, std::string name);
  [[nodiscard]] std::vector<BookEntry> readBlock(std::size_t number) const;
  void check(const BookEntry& entry) const;
  [[nodiscard]] std::size_t entryBytes() const;

  std::string name_;
  Source source_;
  std::size_t size_ = 0;
  FileKind kind_;  // every frame must be of the first one's version
  std::vector<Position> firstKeys_;
};

// The content of a book file. The entries are in rising order of position.
std::string encodeBook(std::span<const BookEntry> entries);

// The book that is built into the program, and the content of its file.
std::shared_ptr<const Book> builtInBook();
std::string_view builtInBookFile();

}  // namespace kaeshi::impl
