#include "formats/text_stream.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "game/limits.hpp"

namespace kaeshi::impl {

bool TextStream::fill(std::size_t offset) {
  text_.erase(0, used_);
  used_ = 0;
  while (offset >= text_.size()) {
    if (!decoder_.decodeInto(text_)) return false;
  }
  return true;
}

std::string_view TextStream::lineAt(std::size_t offset) {
  if (!has(offset)) return {};
  const auto known = [&] {
    return std::string_view(text_).substr(used_ + offset, kMaxLineBytes + 1);
  };
  while (true) {
    const std::size_t size = known().size();
    const std::size_t end = known().find('\n');
    if (end != std::string_view::npos || size > kMaxLineBytes || !has(offset + size)) {
      return known().substr(0, end);
    }
  }
}

bool TextStream::matches(std::size_t offset, std::string_view lower) {
  return std::all_of(lower.begin(), lower.end(),
                     [&](char c) { return toLower(at(offset++)) == c; });
}

std::size_t TextStream::afterSpace(std::size_t offset) {
  constexpr std::size_t kLongestGap = 256;
  const std::size_t limit = offset + kLongestGap;
  while (offset < limit && isSpace(at(offset))) ++offset;
  return offset;
}

void TextStream::skip(std::size_t count) {
  for (; count > 0 && has(0); --count) take();
}

void TextStream::skipLine() {
  while (has(0)) {
    used_ = std::min(text_.find('\n', used_), text_.size());
    if (used_ < text_.size()) {
      take();
      return;
    }
  }
}

void RecordText::add(char c) {
  if (text_.size() <= kMaxRecordBytes) text_ += c;
}

void RecordText::open() {
  if (++depth_ > kMaxNesting) tooDeep_ = true;
}

std::string RecordText::finish() {
  if (tooDeep_) throw Error(codes::kRecordTooDeep, kMaxNesting);
  if (text_.size() > kMaxRecordBytes) {
    throw Error(codes::kRecordTooLarge, kMaxRecordBytes >> 20);
  }
  return std::move(text_);
}

}  // namespace kaeshi::impl
