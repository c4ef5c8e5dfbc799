#include "formats/move_column.hpp"

#include <map>

#include "base/text.hpp"
#include "formats/results.hpp"
#include "formats/table.hpp"
#include "formats/transcript.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

using MoveRow = std::vector<std::string>;

std::optional<Square> loneMoveIn(const std::string& cell) {
  constexpr std::size_t kLongestMove = 8;
  if (cell.size() > kLongestMove || isDigit(charAt(cell, 0))) return std::nullopt;
  const MoveLine line = readMoves(foldToAscii(cell));
  if (line.moves.size() != 1 || !line.stray.empty() || !line.verdict.empty()) return std::nullopt;
  return line.moves[0].move;
}

// The one cell with a move, if that opens a game. Black's and White's may also share a row.
std::optional<std::size_t> columnOfFirstMove(const MoveRow& row) {
  const auto isMove = [](const std::string& cell) { return loneMoveIn(cell).has_value(); };
  const auto found = std::ranges::find_if(row, isMove);
  if (row.size() < 2 || found == row.end() || openingMovesIn(*found) == 0) return std::nullopt;
  const bool movesFollow = found + 1 != row.end() && !readMoves(found[1]).moves.empty() &&
                           readMoves(found[1]).stray.empty();
  if (movesFollow || std::ranges::count_if(row, isMove) > 1) return std::nullopt;
  return found - row.begin();
}

struct MoveColumn {
  std::size_t column = 0;
  std::string moves{};
  std::map<std::size_t, std::string> others{};  // by column
  std::size_t end = 0;                          // in the stream

  void add(const MoveRow& row) {
    moves += row[column] + " ";
    for (std::size_t i = 0; i < row.size(); ++i) {
      const bool isNumbering = i < column && parseNumber(row[i]);
      if (i == column || isNumbering || colorOfWord(row[i]) || isDecoration(row[i])) continue;
      others.try_emplace(i, row[i]);
    }
  }

  // No second move opens a game, so a list of first moves does not pass.
  [[nodiscard]] bool startsLegally() const {
    const MoveLine line = readMoves(foldToAscii(moves));
    if (line.moves.size() < 2) return false;
    const auto first = tryMove(Board{}, line.moves[0].move, std::nullopt);
    return first && tryMove(first->board, line.moves[1].move, std::nullopt);
  }
};

MoveColumn moveColumnAt(TextStream& stream, char separator, std::size_t column) {
  constexpr int kMostRows = 2 * kSquares;
  MoveColumn found{.column = column};
  std::size_t offset = 0;
  for (int i = 0; i < kMostRows && stream.has(offset); ++i) {
    const TextLine line = textLineAt(stream, offset);
    offset += line.size;
    // A rule may have a caption.
    if (line.text.starts_with("---")) continue;
    const MoveRow row = splitRow(line.raw, separator);
    if (line.tooLong || row.size() <= column || !loneMoveIn(row[column])) break;
    const bool startsAnother = i > 1 && row[0] == "1" && openingMovesIn(row[column]) > 0;
    if (startsAnother) break;
    found.add(row);
    found.end = offset;
    if (i == 1 && !found.startsLegally()) break;
  }
  return found;
}

}  // namespace

std::optional<LabelledValues> takeMoveColumn(TextStream& stream, const TextLine& first) {
  for (const char separator : std::string_view("\t;,| ")) {
    if (!isOneOf(separator, first.text)) continue;
    const auto column = columnOfFirstMove(splitRow(withoutComment(first.raw), separator));
    if (!column) continue;
    const MoveColumn found = moveColumnAt(stream, separator, *column);
    // With only numbers and colours beside them, the moves are a transcript.
    if (found.others.empty() || !found.startsLegally()) continue;
    stream.skip(found.end);
    LabelledValues values;
    values.add(Label::Moves, found.moves);
    for (const auto& [index, cell] : found.others) values.add("", cell);
    return values;
  }
  return std::nullopt;
}

}  // namespace kaeshi::impl
