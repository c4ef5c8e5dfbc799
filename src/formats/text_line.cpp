#include "formats/text_line.hpp"

#include "base/text.hpp"
#include "formats/move_lexer.hpp"
#include "formats/transcript.hpp"
#include "game/limits.hpp"

namespace kaeshi::impl {
namespace {

bool endsInHalfAMove(std::string_view text) {
  const MoveLine line = readMoveLine(text);
  // The letters above a board start with one, and a name may end in one.
  return line.kind == MoveLine::Kind::Moves && line.stray.size() == 1 && text.ends_with(line.stray);
}

}  // namespace

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

TextLine textLineAt(TextStream& stream, std::size_t offset) {
  TextLine line;
  std::string text;
  while (true) {
    const std::string_view raw = stream.lineAt(offset + line.size);
    line.size += raw.size() + 1;
    line.tooLong = line.size > kMaxLineBytes + 1;
    if (line.tooLong) return line;
    line.raw += replaced(raw.substr(raw.starts_with("\ufeff") ? 3 : 0), "\u00a0", " ");
    text += foldToAscii(raw);
    const bool mayBeCut = text.size() > 1 && text.size() < kMaxWrappedBytes &&
                          isOneOf(toLower(text.back()), "abcdefgh") &&
                          !isLetter(text[text.size() - 2]) && withoutComment(text) == text &&
                          endsInHalfAMove(text);
    if (!mayBeCut) break;
    if (!completesSquare(text.back(), foldToAscii(stream.lineAt(offset + line.size)))) break;
  }
  line.text = trimmed(withoutComment(text));
  return line;
}

std::string_view withoutComment(std::string_view line) {
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (c != '%' && c != '#' && c != '/') continue;
    if (i > 0 && !isSpace(line[i - 1]) && line[i - 1] != ';') continue;
    const char next = charAt(line, i + 1);
    // "Game #2: f5d6" holds no comment.
    if (c == '%' || (c == '#' && !isDigit(next)) || (c == '/' && next == '/')) {
      return line.substr(0, i);
    }
  }
  return line;
}

bool isDecoration(std::string_view text) {
  const std::size_t marks =
      skipWhile(text, 0, [](char c) { return isOneOf(c, "-=_*~`\"'[],.;:>+| \t"); });
  if (marks == text.size() || markupTagSize(text) == text.size()) return true;
  // A tag with a value may be a label, or the row of a board.
  return text.starts_with('<') && text.find('>') == text.size() - 1 &&
         lowered(text).find("value=") == std::string::npos &&
         readMoveLine(text).kind == MoveLine::Kind::Prose;
}

}  // namespace kaeshi::impl
