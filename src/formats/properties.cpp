#include "formats/properties.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"

namespace kaeshi::impl {
namespace {

// "(;GM[Othello]" or "(;FF[4]". Inside a value its ']' would be escaped, so wherever this stands a
// new record has begun.
bool startsRootNode(TextStream& stream) {
  constexpr std::size_t kValueStart = 5;
  constexpr std::size_t kLongestValue = 12;
  if (!stream.matches(0, "(;gm[") && !stream.matches(0, "(;ff[")) return false;
  for (std::size_t i = kValueStart; i < kValueStart + kLongestValue; ++i) {
    if (!isLetter(stream.at(i)) && !isDigit(stream.at(i))) return stream.at(i) == ']';
  }
  return false;
}

}  // namespace

std::string takePropertyRecord(TextStream& stream) {
  RecordText record;
  bool inValue = false;
  do {
    if (!stream.has(0) || (stream.at(0) == '(' && record.depth() > 0 && startsRootNode(stream))) {
      static_cast<void>(record.finish());
      throw Error(codes::kPropertiesCutOff, inValue ? "]" : ")");
    }
    const char c = stream.take();
    record.add(c);
    if (inValue) {
      if (c == '\\' && stream.has(0)) record.add(stream.take());
      inValue = c != ']';
    } else if (c == '[') {
      inValue = true;
    } else if (c == '(') {
      record.open();
    } else if (c == ')') {
      record.close();
    }
  } while (record.depth() > 0);
  return record.finish();
}

void PropertyLexer::readName() {
  constexpr std::size_t kLongestName = 32;
  const std::size_t end = skipWhile(text_, at_, [](char c) { return !isOneOf(c, "[();"); });
  const std::string_view written = text_.substr(at_, end - at_);
  name_ = compacted(written);
  const auto isNamePart = [](char c) { return isLetter(c) || isDigit(c); };
  if (!name_.empty() && (charAt(text_, end) != '[' || name_.size() > kLongestName ||
                         skipWhile(name_, 0, isNamePart) < name_.size())) {
    throw Error(codes::kNotAProperty, excerpt(written));
  }
  // Old SGF spells names out, as in AddBlack, and only the capitals count.
  if (name_.size() > 2 && name_ != lowered(name_)) {
    std::erase_if(name_, [](char c) { return c == toLower(c); });
  }
  for (char& c : name_) c = toLower(c);
  at_ = end;
}

std::optional<PropertyToken> PropertyLexer::next() {
  using enum PropertyToken::Kind;
  at_ = skipWhile(text_, at_, isSpace);
  if (at_ < text_.size() && !isOneOf(text_[at_], "[();")) readName();
  if (at_ >= text_.size()) return std::nullopt;
  const char c = text_[at_++];
  if (c != '[') {
    name_.clear();
    if (c == ';') return PropertyToken{.kind = Node};
    return PropertyToken{.kind = c == '(' ? Open : Close};
  }
  const std::size_t start = at_;
  while (at_ < text_.size() && text_[at_] != ']') at_ += text_[at_] == '\\' ? 2 : 1;
  const std::string_view value = text_.substr(start, at_++ - start);
  if (name_.empty()) throw Error(codes::kValueWithoutProperty, excerpt(value));
  return PropertyToken{.kind = Value, .name = name_, .value = value};
}

}  // namespace kaeshi::impl
