#include "formats/decoder.hpp"

#include <array>
#include <map>
#include <optional>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "game/limits.hpp"
#include "system/charset.hpp"

namespace kaeshi::impl {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kSniffedBytes = 512;
// Shift-JIS as Windows writes it, where 0x5c stays a backslash, and Windows' superset of Latin-1.
constexpr const char* kShiftJis = "CP932";
constexpr const char* kWestern = "CP1252";

// Empty if the input has no byte-order mark.
std::string markedCharset(std::string_view head) {
  if (head.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (head.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (head.starts_with("\xff\xfe")) return "UTF-16LE";
  return head.starts_with("\xfe\xff") ? "UTF-16BE" : "";
}

// The high halves of ASCII characters give UTF-16 away.
std::string unmarkedUtf16(std::string_view head) {
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == '\0' ? 1 : 0;
  if (zeros[1] > head.size() / 8 + 8 * zeros[0]) return "UTF-16LE";
  if (zeros[0] > head.size() / 8 + 8 * zeros[1]) return "UTF-16BE";
  return "";
}

void refuseBinary(std::string_view head) {
  for (const std::string_view magic :
       {"\x1f\x8b"sv, "PK\3\4"sv, "\3757zXZ"sv, "7z\xbc\xaf"sv, "BZh9"sv, "\x28\xb5\x2f\xfd"sv}) {
    if (head.starts_with(magic)) throw Error(codes::kCompressedInput);
  }
  constexpr int kMostControls = 16;
  // A terminal's colours begin with an escape.
  const auto isControl = [](char c) { return isAscii(c) && c < ' ' && !isSpace(c) && c != '\x1b'; };
  if (std::count_if(head.begin(), head.end(), isControl) > kMostControls) {
    throw Error(codes::kBinaryInput);
  }
}

// Nothing unless every byte is valid in a character set that the system has.
std::optional<std::string> toUtf8(std::string_view bytes, const std::string& charset) {
  std::optional<DecodedText> decoded = decodeText(bytes, charset);
  if (!decoded || !decoded->valid || decoded->bytesUsed < bytes.size()) return std::nullopt;
  return std::move(decoded->text);
}

DecodedText requireDecoded(std::string_view bytes, const std::string& charset) {
  std::optional<DecodedText> decoded = decodeText(bytes, charset);
  if (!decoded) throw Error(codes::kEncodingMissing, charset);
  return std::move(*decoded);
}

// The names that people, SGF and Python use, as all three systems know them. Empty if it is no
// name.
std::string systemNameOf(std::string_view written) {
  static const std::map<std::string, std::string> aliases = {
      {"shift-jis", kShiftJis},  {"shiftjis", kShiftJis},    {"sjis", kShiftJis},
      {"ms932", kShiftJis},      {"windows-31j", kShiftJis}, {"iso-8859-1", kWestern},
      {"latin1", kWestern},      {"latin-1", kWestern},      {"utf8", "utf-8"},
      {"utf-8-sig", "utf-8"},    {"utf-16", "UTF-16LE"},     {"utf-16le", "UTF-16LE"},
      {"utf-16-le", "UTF-16LE"}, {"utf-16be", "UTF-16BE"},   {"utf-16-be", "UTF-16BE"},
      {"utf-32", "UTF-32LE"},    {"utf-32le", "UTF-32LE"},   {"utf-32be", "UTF-32BE"}};
  std::string name = lowered(trimmed(written));
  std::ranges::replace(name, '_', '-');
  const auto isNamePart = [](char c) { return isLetter(c) || isDigit(c) || c == '-'; };
  if (skipWhile(name, 0, isNamePart) < name.size()) return "";
  return aliases.contains(name) ? aliases.at(name) : name;
}

bool isWideCharset(std::string_view charset) {
  return charset.starts_with("UTF-16") || charset.starts_with("UTF-32");
}

// Text is cut into lines before it is decoded, so only such a character set will do.
bool extendsAscii(const std::string& charset) {
  return !charset.empty() && toUtf8("(;CA[]\n", charset) == "(;CA[]\n";
}

// The one guess, for a line that is not UTF-8: files that Kaeshi has always read rely on it. Do not
// extend it. Most Western words are valid Shift-JIS too, so it looks for what they do not hold: a
// common kana or kanji that cannot be curly quotes and accents in a word.
bool showsShiftJis(std::string_view line) {
  const auto isSmall = [](char c) { return c >= 'a' && c <= 'z'; };
  if (isUtf8(line) || !toUtf8(line, kShiftJis)) return false;
  bool afterPair = false;
  for (std::size_t i = 0; i + 1 < line.size(); ++i) {
    const auto lead = static_cast<unsigned char>(line[i]);
    const bool common = lead >= 0x81 && lead <= 0x9f;
    const bool unwestern = isOneOf(line[i], "\x81\x82\x83\x8d\x8f\x90\x9d");
    const bool inWord =
        (i > 0 && !afterPair && isSmall(line[i - 1])) || isSmall(charAt(line, i + 2));
    if (common && (unwestern || (!inWord && (afterPair || !isAscii(line[i + 1]))))) return true;
    afterPair = common || lead >= 0xe0;
    if (afterPair) ++i;
  }
  return false;
}

}  // namespace

std::string toUtf8Replacing(std::string_view bytes, const std::string& charset) {
  const DecodedText decoded = requireDecoded(bytes, charset);
  return decoded.bytesUsed < bytes.size() ? decoded.text + "\ufffd" : decoded.text;
}

std::string charsetNamed(std::string_view encoding) {
  std::string charset = systemNameOf(encoding);
  if (isWideCharset(charset) || extendsAscii(charset)) return charset;
  throw Error(codes::kEncodingUnknown, excerpt(encoding));
}

Decoder::Decoder(ByteBuffer& input, std::string_view encoding)
    : input_(input), encoding_(encoding) {
  constexpr std::size_t kLongestMark = 4;
  input_.peek(kLongestMark);
  const std::string_view head = input_.bytes().substr(0, kSniffedBytes);
  if (!encoding.empty() && !head.starts_with("\ufeff")) chosen_ = charsetNamed(encoding);
  wide_ = markedCharset(head);
  if (wide_.empty()) wide_ = isWideCharset(chosen_) ? chosen_ : unmarkedUtf16(head);
  if (wide_.empty()) refuseBinary(head);
}

std::string Decoder::takeWide() {
  DecodedText decoded = requireDecoded(input_.bytes(), wide_);
  while (decoded.bytesUsed == 0 && input_.readMore())
    decoded = requireDecoded(input_.bytes(), wide_);
  if (decoded.bytesUsed == 0)
    decoded = {toUtf8Replacing(input_.bytes(), wide_), input_.bytes().size()};
  input_.drop(decoded.bytesUsed);
  return std::move(decoded.text);
}

// Whole lines where possible, so that the encoding is judged on enough text, and always whole
// characters.
std::size_t Decoder::nextNarrowSize() {
  do {
    const std::string_view bytes = input_.bytes();
    if (const auto end = bytes.find_last_of("\r\n"); end != std::string_view::npos) return end + 1;
    if (bytes.size() > kMaxLineBytes) {
      // A byte below '@' is never part of a longer character.
      const auto cut =
          std::find_if(bytes.rbegin(), bytes.rend(), [](char c) { return isAscii(c) && c < '@'; });
      if (cut != bytes.rend()) return static_cast<std::size_t>(bytes.rend() - cut);
      std::size_t size = bytes.size() - 1;
      while (size > kMaxLineBytes / 2 && (bytes[size] & 0xc0) == 0x80) --size;
      return size;
    }
  } while (input_.readMore());
  return input_.bytes().size();
}

// Valid UTF-8 is UTF-8 whatever a file says, since editors convert files and leave their CA alone.
std::string Decoder::takeNarrow() {
  const std::size_t size = nextNarrowSize();
  std::string_view rest = input_.bytes().substr(0, size);
  input_.drop(size);
  if (!chosen_.empty()) return decodeAsChosen(rest);
  if (!shiftJis_ && !isUtf8(rest))
    shiftJis_ = std::ranges::any_of(splitAt(rest, '\n'), showsShiftJis);
  std::string text;
  while (!rest.empty()) {
    // Each game of an SGF collection has its own CA.
    const std::string_view part = rest.substr(0, rest.find("(;", 1));
    rest.remove_prefix(part.size());
    if (const std::size_t at = part.find("CA["); at != std::string_view::npos) {
      stated_ = part.substr(at + 3, part.find(']', at) - at - 3);
    } else if (part.starts_with("(;") && part.find("GM[") != std::string_view::npos) {
      stated_.clear();
    }
    if (isUtf8(part)) {
      text += part;
      continue;
    }
    const std::string charset = systemNameOf(stated_);
    const std::optional<std::string> decoded =
        extendsAscii(charset) ? toUtf8(part, charset) : std::nullopt;
    text += decoded ? *decoded : decodeByGuess(part);
  }
  return text;
}

std::string Decoder::decodeAsChosen(std::string_view bytes) {
  if (std::optional<std::string> text = toUtf8(bytes, chosen_)) return std::move(*text);
  if (!std::exchange(misfit_, true)) warnings_.emplace_back(codes::kEncodingMisfit, encoding_);
  return toUtf8Replacing(bytes, chosen_);
}

// Line by line, as joined files may differ in encoding.
std::string Decoder::decodeByGuess(std::string_view part) {
  std::string text;
  for (const std::string_view line : splitAt(part, '\n')) {
    if (isUtf8(line)) {
      text += line;
    } else {
      const std::optional<std::string> japanese =
          shiftJis_ ? toUtf8(line, kShiftJis) : std::nullopt;
      text += japanese ? *japanese : toUtf8Replacing(line, kWestern);
      const std::string_view name = japanese ? "Shift-JIS" : "Windows-1252";
      if (guessed_.insert(name).second) warnings_.emplace_back(codes::kEncodingGuessed, name);
    }
    text += '\n';
  }
  text.pop_back();
  return text;
}

void Decoder::appendWithPlainLineEnds(std::string_view piece, std::string& text) {
  constexpr char kDosEndOfFile = '\x1a';
  const std::size_t start = text.size();
  text += piece;
  std::size_t end = start;
  for (const char c : piece) {
    if (c != '\n' || !afterReturn_) text[end++] = c == '\r' || c == kDosEndOfFile ? '\n' : c;
    afterReturn_ = c == '\r';
  }
  text.resize(end);
}

bool Decoder::decodeInto(std::string& text) {
  const std::string piece = wide_.empty() ? takeNarrow() : takeWide();
  appendWithPlainLineEnds(piece, text);
  return !piece.empty();
}

}  // namespace kaeshi::impl
