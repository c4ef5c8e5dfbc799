#include "formats/move_lexer.hpp"

#include <array>
#include <utility>

#include "base/text.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kHalves = "½-½";

bool isLetterOrDigit(char c) { return isLetter(c) || isDigit(c); }

bool startsWithSquare(std::string_view text) { return parseSquare(text.substr(0, 2)).has_value(); }

std::size_t passWordSize(std::string_view text) {
  if (text.starts_with("--")) return charAt(text, 2) == '-' ? 0 : 2;
  if (text.starts_with("@@@@")) return 4;
  for (const std::string_view word : {"passes", "pass", "pa", "ps"}) {
    if (!startsIgnoringCase(text, word)) continue;
    const std::string_view rest = text.substr(word.size());
    if (!isLetter(charAt(rest, 0)) || startsWithSquare(rest) || toLower(rest[0]) == 'p') {
      return word.size();
    }
  }
  return 0;
}

}  // namespace

std::size_t markupTagSize(std::string_view text) {
  constexpr std::array kTags = {"b",   "i",  "u",  "p",      "br",   "pre",   "tt",     "em",
                                "div", "li", "td", "strong", "code", "quote", "spoiler"};
  if (!isOneOf(charAt(text, 0), "[<")) return 0;
  const std::size_t start = charAt(text, 1) == '/' ? 2 : 1;
  const std::size_t nameEnd = skipWhile(text, start, isLetter);
  const std::size_t end = skipWhile(text, nameEnd, [](char c) { return isOneOf(c, " /"); });
  const bool closed = charAt(text, end) == (text[0] == '[' ? ']' : '>');
  return closed && std::ranges::count(kTags, text.substr(start, nameEnd - start)) > 0 ? end + 1 : 0;
}

bool completesSquare(char last, std::string_view next) {
  const std::size_t digitsEnd = skipWhile(next, 0, isDigit);
  const bool startsWithMoveNumber = digitsEnd == 1 && isOneOf(charAt(next, 1), ".):");
  return parseSquare(std::string{last, charAt(next, 0)}) && !startsWithMoveNumber;
}

MoveToken MoveLexer::cut(MoveToken::Kind kind, std::size_t end) {
  const std::size_t start = std::exchange(at_, end);
  return {.kind = kind, .text = text_.substr(start, end - start)};
}

std::optional<MoveToken> MoveLexer::move() {
  const std::string_view rest = text_.substr(at_);
  std::optional<Square> square = parseSquare(rest.substr(0, 2));
  std::size_t size = 2;
  if (!square && charAt(rest, 1) == '\n' && completesSquare(rest[0], rest.substr(2))) {
    square = parseSquare(std::string{rest[0], rest[2]});
    size = 3;
  }
  if (square) {
    // Only a move number may touch the row's digit: "1.f5d62.c3", but not "a10".
    const std::size_t digitsEnd = skipWhile(rest, size, isDigit);
    if (digitsEnd > size && (charAt(rest, digitsEnd) != '.' || digitsEnd + 1 == rest.size())) {
      return std::nullopt;
    }
  } else {
    square = kPass;
    size = passWordSize(rest);
    if (size == 0) return std::nullopt;
  }
  MoveToken token = cut(MoveToken::Kind::Move, at_ + size);
  token.move = *square;
  token.side = std::exchange(side_, std::nullopt);
  if (!token.side) sideLettersAllowed_ = false;
  return token;
}

std::optional<MoveToken> MoveLexer::side() {
  const std::string_view rest = text_.substr(at_);
  const std::string_view word = rest.substr(0, skipWhile(rest, 0, isLetter));
  std::size_t size = word.size();
  if (!equalsIgnoringCase(word, "black") && !equalsIgnoringCase(word, "white")) {
    if (!sideLettersAllowed_ || !isOneOf(toLower(rest[0]), "bwxo")) return std::nullopt;
    const auto isGap = [](char c) { return isOneOf(c, " :.["); };
    const std::string_view after = rest.substr(skipWhile(rest, 1, isGap));
    if (!startsWithSquare(after) && passWordSize(after) == 0) return std::nullopt;
    size = 1;
  }
  side_ = isOneOf(toLower(rest[0]), "bx") ? Color::Black : Color::White;
  return cut(MoveToken::Kind::Side, at_ + size);
}

MoveToken MoveLexer::number() {
  using enum MoveToken::Kind;
  constexpr std::string_view kDraw = "1/2-1/2";
  if (text_.substr(at_).starts_with(kDraw)) return cut(Result, at_ + kDraw.size());
  const std::size_t end = skipWhile(text_, at_, isDigit);
  const auto isBlank = [](char c) { return c == ' '; };
  const std::size_t mark = skipWhile(text_, end, isBlank);
  const std::size_t second = skipWhile(text_, mark + 1, isBlank);
  if (isOneOf(charAt(text_, mark), "-:") && isDigit(charAt(text_, second))) {
    return cut(Result, skipWhile(text_, second, isDigit));
  }
  if (isOneOf(charAt(text_, end), ".:)")) return cut(MoveNumber, end);
  return cut(at_ > 0 && isOneOf(text_[at_ - 1], "+-") ? SignedNumber : Number, end);
}

std::optional<MoveToken> MoveLexer::next() {
  using enum MoveToken::Kind;
  while (at_ < text_.size()) {
    const char c = text_[at_];
    if (const std::size_t tag = markupTagSize(text_.substr(at_))) {
      at_ += tag;
      continue;
    }
    if (isSpace(c) || isOneOf(c, ".,;:/|_>=+!?\"'`[]#\\~")) {
      ++at_;
      continue;
    }
    if (isDigit(c)) return number();
    if (auto token = move()) return token;
    if (auto token = side()) return token;
    if (c == '(') return cut(Open, at_ + 1);
    if (c == ')') return cut(Close, at_ + 1);
    if (c == '*') return cut(Result, at_ + 1);
    if (isLetter(c)) return cut(Unknown, skipWhile(text_, at_, isLetterOrDigit));
    if (text_.substr(at_).starts_with(kHalves)) return cut(Result, at_ + kHalves.size());
    if (!isAscii(c)) {
      side_.reset();  // it was part of a word, such as 白虎
      return cut(Unknown, skipWhile(text_, at_, [](char b) { return !isAscii(b); }));
    }
    if (c == '-') {
      at_ = skipWhile(text_, at_, [](char b) { return b == '-'; });
    } else if (c == '$' && isDigit(charAt(text_, at_ + 1))) {
      at_ = skipWhile(text_, at_ + 1, isDigit);  // PGN's numeric annotation
    } else {
      return cut(Unknown, at_ + 1);
    }
  }
  return std::nullopt;
}

}  // namespace kaeshi::impl
