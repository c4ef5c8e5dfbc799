#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/decoder.hpp"

namespace kaeshi::impl {

// Decoded text with look-ahead. Offsets count from the next unread character. It reads no further
// than it is asked to, so that a record from a pipe is answered before the next one comes.
class TextStream {
 public:
  TextStream(ByteBuffer& input, std::string_view encoding) : decoder_(input, encoding) {}

  bool has(std::size_t offset) { return used_ + offset < text_.size() || fill(offset); }
  // The same, but false rather than wait for a pipe.
  bool hasArrived(std::size_t offset) {
    return used_ + offset < text_.size() || (decoder_.mayHaveMoreNow() && fill(offset));
  }
  // NUL past the end.
  char at(std::size_t offset) { return has(offset) ? text_[used_ + offset] : '\0'; }
  // Up to the line's end, but at most one byte over kMaxLineBytes. Valid until the next call.
  std::string_view lineAt(std::size_t offset);
  // Whether `lower` is there, in any case.
  bool matches(std::size_t offset, std::string_view lower);
  // The offset after the white space there, looking only a short way.
  std::size_t afterSpace(std::size_t offset);

  char take() {
    const char c = text_[used_++];
    if (c == '\n') ++line_;
    return c;
  }
  void skip(std::size_t count);
  void skipLine();
  [[nodiscard]] std::int64_t line() const { return line_; }
  std::vector<Message> takeWarnings() { return decoder_.takeWarnings(); }

 private:
  bool fill(std::size_t offset);

  Decoder decoder_;
  std::string text_;
  std::size_t used_ = 0;
  std::int64_t line_ = 1;
};

// Collects one record's text. Past a limit it keeps only the fact, so that the rest of the record
// can be skipped in constant memory.
class RecordText {
 public:
  void add(char c);
  void open();
  void close() { --depth_; }
  [[nodiscard]] std::int64_t depth() const { return depth_; }
  // Throws Error if a limit was passed.
  [[nodiscard]] std::string finish();

 private:
  std::string text_;
  std::int64_t depth_ = 0;
  bool tooDeep_ = false;
};

}  // namespace kaeshi::impl
