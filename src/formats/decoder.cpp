#include "formats/decoder.hpp"

#include <array>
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

std::string wideCharsetOf(std::string_view head) {
  if (head.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (head.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (head.starts_with("\xff\xfe")) return "UTF-16LE";
  if (head.starts_with("\xfe\xff")) return "UTF-16BE";
  // Without a byte-order mark, the high halves of ASCII characters give UTF-16 away.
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
  const auto isControl = [](char c) { return isAscii(c) && c < ' ' && !isSpace(c); };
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

// The character set that SGF's CA[name] stands for; empty if it is none that SGF could be in.
std::string sgfCharset(std::string_view written) {
  const std::string name = lowered(trimmed(written));
  const auto isNamePart = [](char c) { return isLetter(c) || isDigit(c) || isOneOf(c, "-_"); };
  if (name.empty() || skipWhile(name, 0, isNamePart) < name.size()) return "";
  if (name == "shift_jis" || name == "shift-jis" || name == "sjis") return kShiftJis;
  if (name == "iso-8859-1" || name == "latin1") return kWestern;
  return toUtf8("(;CA[]", name) == "(;CA[]" ? name : "";
}

// The one guess, for a line that is not UTF-8: files that Kaeshi has always read rely on it. Do not
// extend it. Most Latin-1 words are valid Shift-JIS too, so it looks for what Western text does not
// hold: a common kana or kanji that cannot be an accent or a curly quote before an ASCII letter.
bool showsShiftJis(std::string_view line) {
  if (isUtf8(line) || !toUtf8(line, kShiftJis)) return false;
  bool afterPair = false;
  for (std::size_t i = 0; i + 1 < line.size(); ++i) {
    const auto lead = static_cast<unsigned char>(line[i]);
    const bool common = lead >= 0x81 && lead <= 0x9f;
    const bool unwestern = isOneOf(line[i], "\x81\x82\x83\x8d\x8f\x90\x9d");
    if (common && (afterPair || unwestern || !isAscii(line[i + 1]))) return true;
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

Decoder::Decoder(ByteBuffer& input) : input_(input) {
  constexpr std::size_t kLongestMark = 4;
  input_.peek(kLongestMark);
  const std::string_view head = input_.bytes().substr(0, kSniffedBytes);
  wide_ = wideCharsetOf(head);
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
    const std::string charset = sgfCharset(stated_);
    const std::optional<std::string> decoded =
        charset.empty() ? std::nullopt : toUtf8(part, charset);
    text += decoded ? *decoded : decodeByGuess(part);
  }
  return text;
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
