#include "formats/decoder.hpp"

#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "game/limits.hpp"

namespace kaeshi::impl {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kSniffedBytes = 512;

std::optional<Charset> wideCharsetOf(std::string_view head) {
  if (head.starts_with("\xff\xfe\0\0"sv)) return Charset::Utf32Little;
  if (head.starts_with("\0\0\xfe\xff"sv)) return Charset::Utf32Big;
  if (head.starts_with("\xff\xfe")) return Charset::Utf16Little;
  if (head.starts_with("\xfe\xff")) return Charset::Utf16Big;
  // Without a byte-order mark, the high halves of ASCII characters give UTF-16 away.
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == '\0' ? 1 : 0;
  if (zeros[1] > head.size() / 8 + 8 * zeros[0]) return Charset::Utf16Little;
  if (zeros[0] > head.size() / 8 + 8 * zeros[1]) return Charset::Utf16Big;
  return std::nullopt;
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

// Most Latin-1 words are valid Shift-JIS too, so look for what Western text does not hold: a
// common kana or kanji that cannot be an accent or a curly quote before an ASCII letter.
bool showsShiftJis(std::string_view bytes) {
  bool afterPair = false;
  for (std::size_t i = 0; i + 1 < bytes.size(); ++i) {
    const auto lead = static_cast<unsigned char>(bytes[i]);
    const bool common = lead >= 0x81 && lead <= 0x9f;
    const bool unwestern = isOneOf(bytes[i], "\x81\x82\x83\x8d\x8f\x90\x9d");
    if (common && (afterPair || unwestern || !isAscii(bytes[i + 1]))) return true;
    afterPair = common || lead >= 0xe0;
    if (afterPair) ++i;
  }
  return false;
}

}  // namespace

Decoder::Decoder(ByteBuffer& input) : input_(input) {
  constexpr std::size_t kLongestMark = 4;
  input_.peek(kLongestMark);
  const std::string_view head = input_.bytes().substr(0, kSniffedBytes);
  wide_ = wideCharsetOf(head);
  if (!wide_) refuseBinary(head);
}

// Whole lines where possible, so that the encoding is judged on enough text, and always whole
// characters.
std::size_t Decoder::nextPieceSize() {
  do {
    const std::string_view bytes = input_.bytes();
    if (wide_) {
      const std::size_t unit = unitBytes(*wide_);
      std::size_t size = bytes.size() / unit * unit;
      if (unit == 2 && size > 0) {
        const char high = bytes[size - (wide_ == Charset::Utf16Little ? 1 : 2)];
        const bool opensSurrogatePair = (static_cast<unsigned char>(high) & 0xfc) == 0xd8;
        if (opensSurrogatePair) size -= unit;
      }
      if (size > 0) return size;
    } else if (const auto end = bytes.find_last_of("\r\n"); end != std::string_view::npos) {
      return end + 1;
    } else if (bytes.size() > kMaxLineBytes) {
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

// Line by line, as joined files may differ in encoding.
std::string Decoder::decodeNarrow(std::string_view piece) {
  if (isUtf8(piece)) return std::string(piece);
  const std::vector<std::string_view> lines = splitAt(piece, '\n');
  shiftJis_ = shiftJis_ || std::any_of(lines.begin(), lines.end(), [](std::string_view line) {
                return !isUtf8(line) && showsShiftJis(line) && toUtf8(line, Charset::ShiftJis);
              });
  std::string text;
  for (const std::string_view line : lines) {
    std::optional<std::string> decoded;
    if (isUtf8(line)) decoded = line;
    if (!decoded && shiftJis_) decoded = toUtf8(line, Charset::ShiftJis);
    text += decoded ? *decoded : toUtf8Replacing(line, Charset::Windows1252);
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
  const std::size_t size = nextPieceSize();
  if (size == 0) return false;
  const std::string_view piece = input_.bytes().substr(0, size);
  appendWithPlainLineEnds(wide_ ? toUtf8Replacing(piece, *wide_) : decodeNarrow(piece), text);
  input_.drop(size);
  return true;
}

}  // namespace kaeshi::impl
