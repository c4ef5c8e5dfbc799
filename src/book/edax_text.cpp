#include "book/edax_text.hpp"

#include "base/codes.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "book/codes.hpp"
#include "formats/codes.hpp"
#include "formats/table.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

BookEntry entryOfEdaxLine(std::string_view line) {
  const std::size_t mark = line.find_first_of(",;\t");
  const std::vector<std::string> cells = splitRow(line, charAt(line, mark));
  const auto isFilled = [](const std::string& cell) { return !cell.empty(); };
  const auto refusal = [line] { return Error(codes::kEdaxBadLine, excerpt(line)); };
  if (cells.size() < 4 || std::any_of(cells.begin() + 4, cells.end(), isFilled)) throw refusal();
  const Canonical key = canonical(boardFromCells(scanCells(cells[0])).position);
  const int level = parseInteger(cells[1]).value_or(-1);
  const std::optional<Square> leaf = parseMove(cells[2]);
  const std::optional<double> score = parseNumber(cells[3]);
  if (level < 0 || level > kSquares || !leaf || !score) throw refusal();
  BookEntry entry{.position = key.position, .depth = depthOfLevel(key.position, level)};
  if (cells[2] == "--" || isGameOver(key.position)) return entry;
  if (std::abs(*score) > kMaxDiscScore) throw Error(codes::kEdaxScoreRange);
  entry.leaf = static_cast<std::uint8_t>(transformSquare(*leaf, key.symmetry));
  entry.leafScore = toCentidiscs(*score);
  if (const auto fault = faultOfEntry(entry)) throw Error(*fault);
  return entry;
}

BookDraft draftOfEdaxText(TextStream& stream) {
  constexpr int kMostLinesAbove = 8;
  BookDraft draft;
  for (; stream.has(0); stream.skipLine()) {
    const std::string line = foldToAscii(withoutComment(stream.lineAt(0)));
    if (isDecoration(line)) continue;
    // A title or a header may come first.
    if (draft.size() == 0 && !looksLikeCells(line)) {
      if (stream.line() > kMostLinesAbove) break;
      continue;
    }
    try {
      draft.put(entryOfEdaxLine(line));
    } catch (const Error& error) {
      throw Error(codes::kAtLine, stream.line(), error.message());
    }
  }
  if (draft.size() == 0) throw Error(codes::kNotAnEdaxBook);
  draft.backUp();
  return draft;
}

}  // namespace

BookDraft readEdaxText(ByteSource source, const std::string& name, std::string_view encoding) try {
  ByteBuffer bytes(std::move(source));
  TextStream stream(bytes, encoding);
  return draftOfEdaxText(stream);
} catch (const Error& error) {
  const bool binary = error.message().is(codes::kBinaryInput);
  throw Error(codes::kAt, name, binary ? Message(codes::kNotAnEdaxBook) : error.message());
}

}  // namespace kaeshi::impl
