// Finding a grid among lines.

#include "formats/grid.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/detect.hpp"
#include "formats/grid_row.hpp"
#include "formats/results.hpp"
#include "formats/text_line.hpp"
#include "formats/transcript.hpp"

namespace kaeshi::impl {
namespace {

// Above and below the rows.
constexpr int kMostFrameLines = 5;

// How many words at the start say that it is someone's turn.
std::size_t turnPhraseSize(const std::string& first, const std::string& second) {
  constexpr std::array kPairs = {"to move", "to play", "trait aux", "am zug", "current player"};
  if (std::ranges::count(kPairs, first + ' ' + second) > 0) return 2;
  return first == "turn" || first == "next" || first.ends_with("番") ? 1 : 0;
}

// "White to move", "Black (x) to play", "White's turn", "Next: O", "Trait aux noirs",
// "Weiß am Zug" or "黒番", anywhere in the text.
std::optional<Color> sideStatedIn(std::string_view text) {
  const std::vector<std::string> words = wordsOf(text);
  const auto at = [&words](std::size_t i) { return i < words.size() ? words[i] : ""; };
  const auto phraseEnd = [&at](std::size_t i) { return i + turnPhraseSize(at(i), at(i + 1)); };
  for (std::size_t i = 0; i < words.size(); ++i) {
    // In "Black (O) to move" it is the letter that counts, as the cells have only that.
    const std::size_t after = at(i + 1) == "s" ? i + 2 : i + 1;
    if (colorOfWord(at(i)) && phraseEnd(after) > after) return colorOfWord(at(i));
    std::size_t end = phraseEnd(i);
    if (end == i) continue;
    if (at(end) == "is" || at(end) == "player") ++end;
    if (at(end + 1).size() == 1 && colorOfWord(at(end)) && colorOfWord(at(end + 1))) ++end;
    if (colorOfWord(at(end))) return colorOfWord(at(end));
  }
  return std::nullopt;
}

bool isBlankRow(const GridRow& row) {
  return std::ranges::all_of(row.cells, [](const std::string& cell) { return isDecoration(cell); });
}

class GridScanner {
 public:
  explicit GridScanner(TextStream& stream) : stream_(stream) {}

  std::optional<Grid> take() {
    if (!findTopRow()) return std::nullopt;
    const std::size_t top = end_;
    std::optional<int> first = firstRowNumber(lineAt(top).text);
    // The top row may be the damaged one.
    if (!first && headed_ && readGridRow(rowLineAt(lineAt(top).end, 2).text, 2, false)) first = 1;
    // A row of digits may only seem to start with its number.
    const bool whole = (first && readRows(top, first)) || readRows(top, std::nullopt);
    if (!whole) return refuseIfDamaged(top, first);
    if (!headed_ && !numbered_ && !standsOut()) return std::nullopt;
    if (numbered_ && first == kGridSide) std::ranges::reverse(rows_);
    for (const GridRow& row : rows_) {
      grid_.cells.insert(grid_.cells.end(), row.cells.begin(), row.cells.end());
    }
    readSide();
    stream_.skip(end_);
    return std::move(grid_);
  }

 private:
  struct Line {
    std::string text;
    std::size_t end = 0;
  };

  Line lineAt(std::size_t offset) {
    constexpr std::size_t kLongestLine = 512;
    const std::string_view raw = stream_.lineAt(offset);
    return {raw.size() > kLongestLine ? "too long" : gridText(raw), offset + raw.size() + 1};
  }

  bool findTopRow() {
    for (int i = 0; i <= kMostFrameLines; ++i) {
      const Line line = lineAt(end_);
      const std::optional<Color> side = sideStatedIn(line.text);
      if (isColumnHeading(line.text)) {
        headed_ = true;
      } else if (mayStartGrid(line.text) || (headed_ && trimmed(line.text).starts_with('1'))) {
        return true;
      } else if (side ? isGameOrBoard(line.text) : i == 0 || !isDecoration(trimmed(line.text))) {
        return false;
      }
      if (side) grid_.side = side;
      end_ = line.end;
    }
    return false;
  }

  static bool isGameOrBoard(std::string_view text) {
    const MoveLine line = readMoveLine(text);
    return looksLikeCells(text) || (line.kind == MoveLine::Kind::Moves && !line.moves.empty());
  }

  static std::optional<int> numberOfRow(std::optional<int> first, int index) {
    if (!first) return std::nullopt;
    return *first == kGridSide ? *first - index : *first + index;
  }

  // Rules and blank lines may stand between rows.
  Line rowLineAt(std::size_t offset, std::optional<int> number) {
    Line line = lineAt(offset);
    for (int i = 0;
         i < 2 && isDecoration(trimmed(line.text)) && !readGridRow(line.text, number, false); ++i) {
      line = lineAt(line.end);
    }
    return line;
  }

  bool readRows(std::size_t offset, std::optional<int> first) {
    rows_.clear();
    for (int index = 0; index < kGridSide; ++index) {
      const std::optional<int> number = numberOfRow(first, index);
      const Line line = rowLineAt(offset, number);
      std::optional<GridRow> row = readGridRow(line.text, number, index == kGridSide - 1);
      if (!row) return false;
      rows_.push_back(std::move(*row));
      offset = line.end;
    }
    numbered_ = first.has_value();
    end_ = offset;
    return true;
  }

  // Without a frame, an empty row may be a rule above the board, or a spreadsheet's empty row.
  bool standsOut() {
    if (std::ranges::all_of(rows_, isBlankRow)) return false;
    if (!isBlankRow(rows_[0]) || !readGridRow(lineAt(end_).text, {}, true)) return true;
    const auto holdsCentre = [](const GridRow& row) {
      return !isDecoration(row.cells[3]) && !isDecoration(row.cells[4]);
    };
    return !holdsCentre(rows_[4]) || !holdsCentre(rows_[5]);
  }

  // Rows of discs without a frame are left to the reader of board strings.
  std::nullopt_t refuseIfDamaged(std::size_t offset, std::optional<int> first) {
    constexpr int kFewestGoodRows = 5;
    const bool framed = first || headed_;
    if (!framed && lineAt(offset).text.find_first_of("23456789") == std::string::npos) {
      return std::nullopt;
    }
    int good = 0;
    int firstBad = 0;
    std::size_t end = offset;
    for (int index = 0; index < kGridSide; ++index) {
      const std::optional<int> number = numberOfRow(first, index);
      const Line line = rowLineAt(offset, number);
      offset = line.end;
      const bool isGood = readGridRow(line.text, number, index == kGridSide - 1).has_value();
      good += isGood ? 1 : 0;
      if (!isGood && firstBad == 0) firstBad = index + 1;
      const bool isRow =
          isGood || looksLikeCells(line.text) || isDigit(charAt(trimmed(line.text), 0));
      if (!isRow && (!framed || index + 1 > firstBad)) break;
      if (isRow) end = offset;
    }
    if (good < (headed_ ? 1 : first ? 2 : kFewestGoodRows)) return std::nullopt;
    end_ = end;
    readBelow();
    stream_.skip(end_);
    throw Error(codes::kBadGridRow, firstBad);
  }

  // "X", "White" or "O to move", and then perhaps moves or scores.
  bool readBareSide(std::string_view text) {
    // A 0 is a side only after cells that are digits.
    const bool digits =
        std::ranges::count(grid_.cells, "0") + std::ranges::count(grid_.cells, "1") > 0;
    const CellRun run = scanCells(std::string(kSquares, digits ? '1' : '-') + " " +
                                  std::string(withoutComment(text)));
    if (run.cells.size() != kSquares + 1) return false;
    const bool goesOn = run.rest.starts_with(';') || !readMoves(run.rest).moves.empty();
    if (!run.rest.empty() && !goesOn) return false;
    const char cell = run.cells.back();
    // A digit means what it does among the cells.
    const bool zeroIsBlack = std::ranges::count(grid_.cells, "1") > 0;
    const std::optional<Color> side =
        isDigit(cell) ? std::optional(cell == '0' && zeroIsBlack ? Color::Black : Color::White)
                      : colorOfWord(std::string(1, cell));
    if (!side) return false;
    grid_.side = side;
    grid_.rest = run.rest;
    return true;
  }

  void readSide() {
    const bool statedAbove = grid_.side.has_value();
    for (const GridRow& row : rows_) {
      if (!grid_.side) grid_.side = sideStatedIn(row.caption);
    }
    const std::string& last = rows_.back().caption;
    const bool closed = (!grid_.side || sideStatedIn(last)) && readBareSide(last);
    if (grid_.rest.empty()) readBelow(!statedAbove && !closed && !grid_.isScoreSheet());
  }

  // Takes the bottom of the frame, and the lines down to one that tells the side.
  void readBelow(bool seekSide = true) {
    std::size_t offset = end_;
    bool adjacent = true;
    for (int i = 0; i < kMostFrameLines && stream_.has(offset); ++i) {
      if (findRecordStart(stream_, offset)) return;
      const Line line = lineAt(offset);
      offset = line.end;
      const std::string_view text = trimmed(line.text);
      if (adjacent && isColumnHeading(text)) {
        end_ = offset;
        continue;
      }
      const std::optional<Color> stated = sideStatedIn(text);
      const bool wanted = seekSide && (!grid_.side || (adjacent && stated == grid_.side));
      if (wanted && (readBareSide(text) || (stated && !looksLikeCells(text)))) {
        if (!grid_.side) grid_.side = stated;
        end_ = offset;
        return;
      }
      if (!isDecoration(text) && (!wanted || mayStartGrid(text) || isGameOrBoard(text))) return;
      adjacent = adjacent && !text.empty();
    }
  }

  TextStream& stream_;
  Grid grid_;
  std::vector<GridRow> rows_;
  std::size_t end_ = 0;  // of the lines that belong to the grid so far
  bool headed_ = false;
  bool numbered_ = false;
};

}  // namespace

std::optional<Grid> takeGrid(TextStream& stream) { return GridScanner(stream).take(); }

}  // namespace kaeshi::impl
