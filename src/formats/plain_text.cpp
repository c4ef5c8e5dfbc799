#include "formats/plain_text.hpp"

#include <array>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/detect.hpp"
#include "formats/grid.hpp"
#include "formats/grid_row.hpp"
#include "formats/labelled_lines.hpp"
#include "formats/link.hpp"
#include "formats/move_column.hpp"
#include "formats/results.hpp"
#include "game/limits.hpp"

namespace kaeshi::impl {
namespace {

// A board string, which may be wrapped at any width.
struct BoardLines {
  CellRun run;
  std::size_t end = 0;
  bool wrapped = false;
  bool even = true;        // the lines have one length
  bool overflows = false;  // the next line has more cells than are missing
};

BoardLines boardLines(TextStream& stream, const TextLine& first) {
  BoardLines board{.run = scanCells(first.text), .end = first.size};
  CellRun& run = board.run;
  const std::size_t width = run.cells.size();
  std::size_t at = board.end;
  while (run.cells.size() <= kSquares && run.rest.empty() && !run.endsInSide &&
         at < kMaxWrappedBytes && stream.has(at)) {
    const TextLine line = textLineAt(stream, at);
    at += line.size;
    CellRun more = scanCells(line.text);
    if (more.cells.empty() && !line.tooLong && isDecoration(line.text)) continue;
    const std::size_t total = run.cells.size() + more.cells.size();
    board.overflows = total > kSquares + 1;
    if (more.cells.empty() || board.overflows) break;
    board.even = board.even && (more.cells.size() == width || total >= kSquares);
    run = {run.cells + more.cells, std::move(more.rest), more.endsInSide || more.cells.size() == 1};
    board.end = at;
    board.wrapped = true;
  }
  return board;
}

bool isAllDigits(const std::string& word) { return std::ranges::all_of(word, isDigit); }

bool holdsBitboards(std::string_view text) {
  constexpr std::size_t kFewestDigits = 9;
  const std::vector<std::string> words = wordsOf(text);
  return std::ranges::count_if(words,
                               [](const std::string& word) {
                                 const bool hexadecimal =
                                     word.starts_with("0x") &&
                                     word.find_first_not_of("0123456789abcdeful", 2) == word.npos;
                                 const bool decimal =
                                     isAllDigits(word) && word.find_first_not_of("01") != word.npos;
                                 return word.size() >= kFewestDigits && (hexadecimal || decimal);
                               }) >= 2 &&
         readMoveLine(text).moves.empty();
}

bool holdsOnlyNumbers(std::string_view text) {
  const std::vector<std::string> words = wordsOf(text);
  return !words.empty() && std::ranges::all_of(words, isAllDigits);
}

// The four first moves, counted from 0, from 1, and by tens.
bool holdsNumberedSquares(std::string_view text) {
  constexpr std::array kFirstMoves = {19, 26, 37, 44, 20, 27, 38, 45, 34, 43, 56, 65};
  constexpr std::size_t kFewestMoves = 3;
  const std::vector<std::string> words = wordsOf(text);
  const auto isShort = [](const std::string& word) { return word.size() <= 2; };
  return words.size() >= kFewestMoves && holdsOnlyNumbers(text) &&
         std::ranges::all_of(words, isShort) &&
         text.find_first_of(":/.-") == std::string_view::npos &&
         std::ranges::count(kFirstMoves, parseInteger(words[0])) > 0;
}

// A transcript or a line of OBF, as programs write them. Large files need no other reader.
bool isBareRecord(const TextLine& line) {
  const auto inTranscript = [](char c) { return isLetter(c) || isDigit(c); };
  if (parseSquare(line.raw.substr(0, 2))) return std::ranges::all_of(line.raw, inTranscript);
  if (skipWhile(line.text, 0, isCell) != kSquares || charAt(line.text, kSquares) != ' ')
    return false;
  const std::string_view rest = std::string_view(line.text).substr(kSquares + 2);
  return rest.size() <= 1 || looksLikeScores(rest);
}

// "Tiger" in "Tiger: f5d6c3", as it was written; nothing for a mere "Game 2".
std::string nameBeforeMoves(const TextLine& line, const MoveLine& moves) {
  const std::size_t start = line.raw.find(line.text.substr(moves.label.size(), 2));
  std::string name(trimmed(start == std::string::npos ? moves.label : line.raw.substr(0, start)));
  name.erase(name.find_last_not_of(" \t:,;=-([\"'") + 1);
  const bool isNumbering = isHeading(name) && wordsOf(name).size() <= 2;
  return isNumbering || labelOf(name) ? "" : name;
}

}  // namespace

LabelledValues PlainTextReader::begin(Previous kind) {
  previous_ = kind;
  titleAllowed_ = false;
  skipsText_ = false;
  title_ = std::exchange(nextTitle_, std::nullopt);
  return std::exchange(above_, {});
}

void PlainTextReader::sawOtherFormat(Record& record) {
  begin(Previous::Game).leaveOut(record);
  if (title_) title_->leaveOut(record);
}

std::optional<Message> PlainTextReader::faultAtEnd() const {
  if (previous_ == Previous::Nothing && sawEmptyLink_) return Message(codes::kLinkWithoutGame);
  const bool namesPlayer = above_.has(Label::Black) || above_.has(Label::White);
  return namesPlayer ? std::optional(Message(codes::kLabelsWithoutGame)) : std::nullopt;
}

void PlainTextReader::finish(LabelledValues above, LabelledValues beside, Record& record) {
  namesStandAbove_ = namesStandAbove_ || above.has(Label::Black) || above.has(Label::White);
  // Whoever feeds a pipe may be waiting for the answer, unless the input is known to have labels.
  answeredEarly_ = !(sawLabels_ ? stream_.has(0) : stream_.hasArrived(0));
  if (!answeredEarly_) {
    const LabelledLines below = labelledLinesBelow(stream_, above, namesStandAbove_);
    sawLabels_ = sawLabels_ || !below.entries.empty();
    below.addTo(above);
    stream_.skip(below.end());
    if (!title_ && !titlesStandAbove_) takeTitleBelow();
  }
  if (!above.empty()) above.describe(record);
  if (!beside.empty()) beside.describe(record);
  if (title_) title_->describe(record);
}

// One that touches its game, and nothing below it.
void PlainTextReader::takeTitleBelow() {
  if (!stream_.hasArrived(0) || !isOneOf(' ', stream_.lineAt(0)) || isOneOf(';', stream_.lineAt(0)))
    return;
  const TextLine line = textLineAt(stream_, 0);
  if (stream_.hasArrived(line.size) && !trimmed(stream_.lineAt(line.size)).empty()) return;
  if (line.tooLong || findRecordStart(stream_, 0) || !findLink(line.raw).empty() ||
      readMoveLine(line.text).kind != MoveLine::Kind::Prose) {
    return;
  }
  std::optional<Title> title = readTitle(line.raw);
  if (!title || !title->namesPlayers()) return;
  title_ = std::move(title);
  stream_.skip(line.size);
}

void PlainTextReader::keepTitle(std::optional<Title> title, Record& record) {
  if (!title) return;
  // Between two games that it touches, it could be either's.
  if (!titleAllowed_ && !titlesStandAbove_) return title->leaveOut(record);
  titlesStandAbove_ = true;
  if (nextTitle_ && nextTitle_->join(*title)) return;
  if (nextTitle_) nextTitle_->leaveOut(record);
  nextTitle_ = std::move(title);
}

LabelledValues PlainTextReader::playMoves(MoveLine line, bool wrapped, Record& record) {
  LabelledValues beside;
  beside.add(Label::Result, moves_.read(record.game, std::move(line), wrapped));
  return beside;
}

void PlainTextReader::finishBoard(const CellRun& run, bool wrapped, Record& record) {
  LabelledValues values = begin(Previous::Position);
  const std::string rest = readBoardAndScores(run, record);
  finish(std::move(values),
         rest == ";" ? LabelledValues() : playMoves(readMoves(rest), wrapped, record), record);
}

bool PlainTextReader::readRow(TableRow row, Record& record) {
  if (row.values.empty()) return false;
  LabelledValues above = begin(row.values.has(Label::Board) ? Previous::Position : Previous::Game);
  row.values.readGame(record);
  if (row.warning) record.warnings.push_back(*row.warning);
  above.describe(record);
  row.values.describe(record);
  if (title_) title_->describe(record);
  return true;
}

bool PlainTextReader::readLinkIn(const TextLine& line, Record& record) {
  const std::string_view text = line.raw.starts_with("#/") ? line.raw : withoutComment(line.raw);
  const std::string_view link = findLink(text);
  if (link.empty()) return false;
  try {
    if (!readLink(link, record)) {
      sawEmptyLink_ = true;
      return false;
    }
  } catch (const Error&) {
    stream_.skip(line.size);
    begin(Previous::Game);
    throw;
  }
  stream_.skip(line.size);
  LabelledValues values = begin(Previous::Game);
  const std::size_t start = link.data() - text.data();
  LabelledValues beside;
  for (const std::string_view words : {text.substr(0, start), text.substr(start + link.size())}) {
    if (!wordsOf(words).empty()) beside.add("", words);
  }
  finish(std::move(values), std::move(beside), record);
  return true;
}

// A link to a large study is a whole record on one line.
bool PlainTextReader::readLongLink(Record& record) {
  if (findLink(stream_.lineAt(0)).size() < kMaxLineBytes / 2) {
    stream_.skipLine();
    throw Error(codes::kLineTooLong, kMaxLineBytes >> 10);
  }
  sawOtherFormat(record);
  RecordText text;
  while (stream_.has(0) && stream_.at(0) != '\n') text.add(stream_.take());
  const std::string line = text.finish();
  if (!readLink(findLink(line), record)) throw Error(codes::kLinkWithoutGame);
  return true;
}

bool PlainTextReader::readGrid(Record& record) {
  std::optional<Grid> grid = takeGrid(stream_);
  if (!grid) return false;
  if (!grid->side) grid->side = colorOfWord(above_.take(Label::Side));
  if (grid->isScoreSheet()) {
    LabelledValues values = begin(Previous::Game);
    record.game = gameOfScoreSheet(*grid);
    finish(std::move(values), {}, record);
  } else {
    previous_ = Previous::Position;
    finishBoard(cellsOfGrid(*grid), true, record);
  }
  return true;
}

std::optional<bool> PlainTextReader::readLabelledLines(Record& record) {
  const LabelledLines lines = labelledLinesAt(stream_, 0);
  if (lines.entries.empty()) return std::nullopt;
  stream_.skip(lines.end());
  const bool late = std::exchange(answeredEarly_, false) && !lines.holdsGame();
  sawLabels_ = true;
  if (lines.repeats(above_)) above_.leaveOut(record);
  lines.addTo(above_);
  if (late) above_.leaveOut(record);
  if (!lines.holdsGame()) return false;
  LabelledValues values = begin(Previous::Game);
  // The moves may go on in the next line.
  const std::string moves = foldToAscii(values.take(Label::Moves));
  if (!values.has(Label::Board)) {
    finish(std::move(values), playMoves(readMoves(withoutComment(moves)), false, record), record);
    return true;
  }
  values.add(Label::Moves, moves);
  values.readGame(record);
  finish(std::move(values), {}, record);
  return true;
}

bool PlainTextReader::readBoardString(const TextLine& first, Record& record) {
  const BoardLines board = boardLines(stream_, first);
  CellRun run = board.run;
  // A line of dashes is a rule, unless it starts a board.
  const bool complete = run.cells.size() == kSquares + 1 && board.even;
  if (!complete && isDecoration(first.text) && (board.overflows || isDecoration(run.cells))) {
    stream_.skip(first.size);
    titleAllowed_ = previous_ != Previous::Position;
    return false;
  }
  stream_.skip(board.end);
  if (run.cells.size() == kSquares && above_.has(Label::Side)) {
    run = scanCells(run.cells + " " + foldToAscii(above_.take(Label::Side)) + " " + run.rest);
  }
  if (!board.even && run.cells.size() == kSquares + 1) {
    begin(Previous::Position);
    throw Error(codes::kUnevenRows);
  }
  finishBoard(run, board.wrapped, record);
  return true;
}

bool PlainTextReader::readTranscript(const TextLine& line, Record& record) {
  stream_.skip(line.size);
  if (isDecoration(line.text) || isColumnHeading(line.text)) {
    titleAllowed_ = previous_ != Previous::Position;
    return false;
  }
  MoveLine moves = readMoveLine(line.text);
  if (moves.kind != MoveLine::Kind::Moves) {
    std::optional<Title> title = readTitle(line.raw);
    const bool followsGame = moves.kind == MoveLine::Kind::Numbers && previous_ == Previous::Game;
    if (!followsGame && !(title && title->namesPlayers())) requireTitle(line);
    keepTitle(std::move(title), record);
    return false;
  }
  LabelledValues values = begin(Previous::Game);
  // Among labelled lines, a label before the moves says "moves" in some other language.
  const std::string name =
      moves.label.empty() || !values.empty() ? "" : nameBeforeMoves(line, moves);
  LabelledValues beside = playMoves(std::move(moves), false, record);
  beside.add(Label::Name, name);
  finish(std::move(values), std::move(beside), record);
  return true;
}

void PlainTextReader::requireTitle(const TextLine& line) {
  if (isHeading(line.text) || skipsText_) return;
  if (titleAllowed_) {
    // OBF has comments for its titles, so other text there is a problem that would go unsolved.
    const std::string below = textLineAt(stream_, 0).text;
    const bool aboveObf = isOneOf(';', below) && looksLikeCells(below);
    if (!aboveObf && (previous_ == Previous::Nothing || stream_.has(stream_.afterSpace(0)))) return;
  }
  // One message does for a paragraph. Among boards, each line may be a problem that goes unsolved.
  const TextLine below = stream_.hasArrived(0) ? textLineAt(stream_, 0) : TextLine();
  skipsText_ = previous_ == Previous::Game && !isDecoration(below.text) &&
               !looksLikeCells(below.text) &&
               readMoveLine(below.text).kind == MoveLine::Kind::Prose;
  throw Error(skipsText_ ? codes::kTextSkipped : codes::kNotAGameOrBoard, excerpt(line.text));
}

// One message does for all such lines in a row.
void PlainTextReader::refuseBareNumbers(const TextLine& first) {
  const bool bitboards = holdsBitboards(first.text);
  if (!bitboards && !holdsNumberedSquares(first.text)) return;
  for (TextLine line = first; stream_.has(0); line = textLineAt(stream_, 0)) {
    if (!line.text.empty() && !(bitboards ? holdsBitboards : holdsOnlyNumbers)(line.text)) break;
    if (line.tooLong) break;
    stream_.skip(line.size);
  }
  begin(Previous::Game);
  throw Error(bitboards ? codes::kAmbiguousBitboards : codes::kAmbiguousSquareNumbers);
}

std::optional<bool> PlainTextReader::readShape(const TextLine& line, Record& record) {
  if (table_.takeHeader(line)) return false;
  if (auto values = takeMoveColumn(stream_, line)) {
    table_.dropHeader();
    return readRow({.values = std::move(*values)}, record);
  }
  if (auto row = table_.takeHeadedRow(line)) return readRow(std::move(*row), record);
  if (readLinkIn(line, record) || readGrid(record)) return true;
  if (const std::optional<bool> found = readLabelledLines(record)) return found;
  refuseBareNumbers(line);
  if (auto row = table_.takeBareRow(line)) return readRow(std::move(*row), record);
  return std::nullopt;
}

bool PlainTextReader::read(Record& record) {
  if (startsIgnoringCase(trimmed(stream_.lineAt(0)), "% End of the endgame script")) ended_ = true;
  const TextLine line = textLineAt(stream_, 0);
  if (line.tooLong) return readLongLink(record);
  if (line.raw.empty()) answeredEarly_ = false;
  if (table_.hasHeader() || !isBareRecord(line)) {
    if (const std::optional<bool> found = readShape(line, record)) return *found;
  }
  return looksLikeCells(line.text) ? readBoardString(line, record) : readTranscript(line, record);
}

}  // namespace kaeshi::impl
