#include "formats/table.hpp"

#include <span>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/dates.hpp"
#include "formats/fields.hpp"
#include "formats/results.hpp"
#include "formats/transcript.hpp"
#include "game/limits.hpp"

namespace kaeshi::impl {
namespace {

using Cells = std::vector<std::string>;

constexpr std::string_view kSeparators = "\t;,| ";

std::size_t separatorIn(std::string_view row, char separator, std::size_t from) {
  return std::min(separator == ' ' ? row.find("  ", from) : row.find(separator, from), row.size());
}

struct SplitRow {
  Cells cells;
  bool quoteIsOpen = false;
};

SplitRow splitQuoted(std::string_view row, char separator) {
  SplitRow split;
  if (separator == ' ') row = trimmed(row);
  for (std::size_t at = 0; at <= row.size();) {
    at = skipWhile(row, at, [](char c) { return c == ' '; });
    std::string cell;
    if (charAt(row, at) == '"') {
      for (++at; at < row.size() && (row[at] != '"' || charAt(row, ++at) == '"'); ++at)
        cell += row[at];
      split.quoteIsOpen = std::ranges::count(row, '"') % 2 != 0 && at >= row.size();
    }
    const std::size_t end = separatorIn(row, separator, at);
    split.cells.emplace_back(trimmed(cell.append(row.substr(at, end - at))));
    at = end + 1;
  }
  return split;
}

bool isOnlyMoves(const std::string& cell) {
  const MoveLine line = readMoves(foldToAscii(cell));
  return !line.moves.empty() && line.stray.empty() && line.verdict.empty();
}

bool isGameCell(const std::string& cell) {
  return openingMovesIn(cell) > 1 || holdsWholeBoard(cell);
}

// A game may have a cell for each move.
void joinMoveCells(Cells& cells, std::size_t first) {
  for (std::size_t i = first + 1; i < cells.size() && isOnlyMoves(cells[i]); ++i) {
    cells[first].append(" ").append(std::exchange(cells[i], {}));
  }
}

// The cell with a board, or else the one that starts the most moves; the size if there is none.
std::size_t findGameCell(Cells& cells) {
  const auto board = std::ranges::find_if(cells, holdsWholeBoard);
  if (board != cells.end()) return board - cells.begin();
  const auto longest = std::ranges::max_element(cells, {}, openingMovesIn);
  const auto first = static_cast<std::size_t>(longest - cells.begin());
  if (openingMovesIn(*longest) == 0) return cells.size();
  if (isOnlyMoves(*longest)) joinMoveCells(cells, first);
  return openingMovesIn(*longest) > 1 ? first : cells.size();
}

// Words, as opposed to a number, a switch or a code such as B2.
bool isNameCell(const std::string& written) {
  const std::string cell = foldToAscii(written);
  const auto letters =
      std::ranges::count_if(cell, [](char c) { return isLetter(c) || !isAscii(c); });
  const bool isCode = cell.size() <= 3 && std::ranges::any_of(cell, isDigit);
  return letters > 0 && !isCode && !parseNumber(cell) && !isOnlyMoves(cell) &&
         !equalsIgnoringCase(cell, "true") && !equalsIgnoringCase(cell, "false");
}

// Whether the cells beside the game's are more than the rest of a transcript or of OBF.
bool isTableRow(const Cells& cells, std::size_t game, std::string_view text, char separator) {
  const auto isFilled = [](const std::string& cell) { return !cell.empty(); };
  const auto others = std::ranges::count_if(cells, isFilled) - 1;
  if (others == 0) return false;
  const std::string next = game + 1 < cells.size() ? cells[game + 1] : "";
  if (holdsWholeBoard(cells[game])) {
    const std::string rest = scanCells(text).rest;
    return game > 0 || !(looksLikeScores(rest) || isOnlyMoves(rest) || isDecoration(rest)) ||
           isDigit(charAt(rest, 0)) || parseNumber(next).has_value();
  }
  const bool isDamagedMove =
      next.size() <= 2 && isLetter(charAt(next, 0)) && (next.size() == 1 || isDigit(next[1]));
  // "Game 1:  f5d6" may go on in the next line.
  if (isDamagedMove || (separator == ' ' && game + 1 == cells.size() && others == 1)) return false;
  const MoveLine whole = readMoveLine(text);
  if (!whole.stray.empty() || !whole.label.empty() || !whole.verdict.empty()) return true;
  return separator != ' ' && others > 1 && std::ranges::count_if(cells, isOnlyMoves) == 1;
}

TableRow rowByContent(Cells cells, std::size_t game) {
  TableRow row;
  LabelledValues& values = row.values;
  const bool isBoard = holdsWholeBoard(cells[game]);
  values.add(isBoard ? Label::Board : Label::Moves, std::exchange(cells[game], {}));
  // Only what follows a board at once is its side or its moves.
  for (std::size_t i = game + 1; isBoard && i < cells.size(); ++i) {
    if (!colorOfWord(cells[i]) && !isOnlyMoves(cells[i])) break;
    if (isOnlyMoves(cells[i])) joinMoveCells(cells, i);
    const Label label = colorOfWord(cells[i]) ? Label::Side : Label::Moves;
    values.add(label, std::exchange(cells[i], {}));
  }
  std::erase(cells, "");
  Cells names;
  for (const std::string& cell : cells) {
    if (isBoard && cells.size() == 1 && parseNumber(cell)) {
      values.add(Label::Score, cell);
    } else if (!isBoard && readResultText(cell) && !isOneOf(':', cell)) {
      values.add(Label::Result, cell);
    } else if (looksLikeDay(cell)) {
      values.add(Label::Date, cell);
    } else if (isNameCell(cell)) {
      names.push_back(cell);
    } else {
      values.add("", cell);
    }
  }
  if (names.size() == 1) {
    values.add(Label::Name, names[0]);
  } else if (names.size() == 2) {
    values.add(Label::Black, names[0]);
    values.add(Label::White, names[1]);
    row.warning = Message(codes::kPlayersAssumed);
  } else {
    for (const std::string& name : names) values.add("", name);
  }
  return row;
}

}  // namespace

std::vector<std::string> splitRow(std::string_view row, char separator) {
  return splitQuoted(row, separator).cells;
}

bool TableReader::hasColumn(Label label) const {
  return std::ranges::count(header_, label, labelOf) > 0;
}

bool TableReader::takeHeader(const TextLine& line) {
  const auto namesGame = [](const std::string& cell) {
    return labelOf(cell) == Label::Moves || labelOf(cell) == Label::Board;
  };
  const auto isLabel = [](const std::string& cell) { return labelOf(cell).has_value(); };
  const auto isValue = [](const std::string& cell) {
    return isGameCell(cell) || isOnlyMoves(cell);
  };
  if (line.text.empty() && !line.raw.starts_with("#,") && !line.raw.starts_with("#\t"))
    return false;
  for (const char separator : kSeparators) {
    Cells cells = splitRow(line.raw, separator);
    const bool labelled =
        std::ranges::any_of(cells, namesGame) || std::ranges::count_if(cells, isLabel) > 1;
    if (cells.size() < 2 || !labelled || std::ranges::any_of(cells, isValue)) continue;
    header_ = std::move(cells);
    separator_ = separator;
    stream_.skip(line.size);
    return true;
  }
  return false;
}

std::optional<TableRow> TableReader::takeHeadedRow(const TextLine& line) {
  if (header_.empty()) return std::nullopt;
  std::string text = line.raw;
  std::size_t size = line.size;
  SplitRow split = splitQuoted(text, separator_);
  // A quoted cell may hold line breaks. Only a line with a quote can close it.
  while (split.quoteIsOpen && size < kMaxLineBytes && stream_.has(size)) {
    const std::string_view more = stream_.lineAt(size);
    size += more.size() + 1;
    text.append("\n").append(more);
    if (std::ranges::count(more, '"') % 2 != 0) split = splitQuoted(text, separator_);
  }
  if (split.quoteIsOpen) {
    stream_.skip(line.size);
    throw Error(codes::kTableOpenQuote);
  }
  Cells& cells = split.cells;
  if (cells.size() < 2) return std::nullopt;
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  const bool hasGameColumn = hasColumn(Label::Moves) || hasColumn(Label::Board);
  TableRow row;
  bool listsMoves = false;
  for (std::size_t i = 0; i < std::min(cells.size(), header_.size()) && !isDecoration(line.text);
       ++i) {
    const std::optional<Label> label = labelOf(header_[i]);
    listsMoves = listsMoves ||
                 (label == Label::Black && isOnlyMoves(cells[i]) && openingMovesIn(cells[i]) > 0);
    if (!label && !hasGameColumn && openingMovesIn(cells[i]) == 1) joinMoveCells(cells, i);
    row.values.add(header_[i], cells[i]);
  }
  if (listsMoves || (!row.values.empty() && !row.values.findGame() && !hasGameColumn)) {
    // "Black" and "White" may head the two columns of one game's moves.
    header_.clear();
    return std::nullopt;
  }
  stream_.skip(size);
  if (row.values.empty()) return row;
  const auto extra = std::span(cells).subspan(std::min(header_.size(), cells.size()));
  // Between spaces an empty cell leaves no trace.
  if (!std::ranges::all_of(extra, &std::string::empty) ||
      (separator_ == ' ' && cells.size() < header_.size())) {
    throw Error(codes::kTableRowSize, cells.size(), header_.size());
  }
  if (!row.values.findGame()) throw Error(codes::kTableRowWithoutGame);
  return row;
}

std::optional<TableRow> TableReader::takeBareRow(const TextLine& line) {
  const std::string_view raw = withoutComment(line.raw);
  std::optional<TableRow> found;
  for (const char separator : kSeparators) {
    Cells cells = splitRow(raw, separator);
    // A long line leaves one space before its name.
    if (const std::size_t gap = cells[0].find(' ');
        separator == ' ' && namesFollowMoves_ && cells.size() == 1 && gap != std::string::npos &&
        !isOnlyMoves(cells[0]) && readMoves(cells[0].substr(gap)).moves.empty()) {
      cells = {cells[0].substr(0, gap), cells[0].substr(gap + 1)};
    }
    const std::size_t game = cells.size() < 2 ? cells.size() : findGameCell(cells);
    if (game == cells.size() || !isTableRow(cells, game, line.text, separator)) continue;
    const bool isSound = holdsWholeBoard(cells[game]) || isOnlyMoves(cells[game]);
    if (!found || isSound) found = rowByContent(std::move(cells), game);
    if (!isSound) continue;
    namesFollowMoves_ = separator == ' ' && found->values.has(Label::Name);
    break;
  }
  if (found) stream_.skip(line.size);
  return found;
}

}  // namespace kaeshi::impl
