#include "formats/labelled_lines.hpp"

#include <array>
#include <set>

#include "base/text.hpp"
#include "formats/detect.hpp"
#include "formats/grid_row.hpp"
#include "formats/link.hpp"
#include "formats/results.hpp"
#include "formats/text_line.hpp"
#include "formats/transcript.hpp"

namespace kaeshi::impl {
namespace {

using Entries = std::vector<LabelledLines::Entry>;

constexpr int kMostLabelledLines = 32;

std::string valueText(std::string_view text) {
  text = trimmed(text);
  while (!text.empty() && isOneOf(text.back(), ",;\t ")) text.remove_suffix(1);
  const bool quoted = text.size() > 1 && text.starts_with('"') && text.ends_with('"');
  return std::string(quoted ? text.substr(1, text.size() - 2) : text);
}

// "Ann (B) 23:41 (W) Bob"
Entries scoreLineEntries(std::string_view line) {
  const std::size_t black = line.find("(B)");
  const std::size_t white = line.find("(W)");
  if (black > white || white == std::string_view::npos) return {};
  const std::string_view discs = line.substr(black + 3, white - black - 3);
  if (!readDiscCounts(discs)) return {};
  return {{"Black", valueText(line.substr(0, black))},
          {"Result", valueText(discs)},
          {"White", valueText(line.substr(white + 3))}};
}

// <param name="Black" value="Ann">
Entries parameterEntries(std::string_view line) {
  const std::string lower = lowered(line);
  const auto attribute = [&](std::string_view start) {
    const std::size_t at = std::min(lower.find(start), line.size() - start.size()) + start.size();
    return std::string(line.substr(at, line.find('"', at) - at));
  };
  if (!lower.starts_with("<param") || lower.find("value=\"") == std::string::npos) return {};
  return {{attribute("name=\""), attribute("value=\"")}};
}

// Where the next known label starts in "Ann, White: Bob".
std::size_t nextLabelIn(std::string_view value) {
  constexpr std::size_t kLongestLabel = 24;
  for (std::size_t colon = 0; (colon = value.find(':', colon + 1)) != std::string_view::npos;) {
    for (std::size_t at = colon > kLongestLabel ? colon - kLongestLabel : 1; at < colon; ++at) {
      const bool startsWord =
          isOneOf(value[at - 1], " ,;\t") && (isLetter(value[at]) || !isAscii(value[at]));
      if (startsWord && labelOf(value.substr(at, colon - at))) return at;
    }
  }
  return value.size();
}

Entries colonEntries(std::string_view line) {
  constexpr std::size_t kLongestLabel = 32;
  Entries entries;
  while (!line.empty() && entries.size() < kMostLabelledLines) {
    std::size_t mark = line.find_first_of(":=\t,;");
    if (mark > kLongestLabel || line.substr(mark).starts_with("://")) return {};
    const std::string_view label = trimmed(line.substr(0, mark));
    std::string_view value = line.substr(mark + 1);
    // A table's separator parts a label from its value only in a row of two cells.
    if (line[mark] != ':' && (!labelOf(label) || isOneOf(line[mark], valueText(value)))) return {};
    const bool isLast = labelOf(label) == Label::Comment || !labelOf(label);
    value = value.substr(0, isLast ? value.size() : nextLabelIn(value));
    entries.push_back({std::string(label), valueText(value)});
    line.remove_prefix(mark + 1 + value.size());
  }
  return entries;
}

bool isCountOfDiscs(const LabelledLines::Entry& entry, Label side) {
  return labelOf(entry.label) == side &&
         parseInteger(entry.value).value_or(kSquares + 1) <= kSquares;
}

// Nothing if the line is not labelled.
Entries entriesOfLine(const TextLine& line) {
  if (line.text.find_first_of(":=\t,;(") == std::string::npos) return {};
  if (holdsWholeBoard(line.text) || mayStartGrid(gridText(line.raw))) return {};
  const std::string text(trimmed(replaced(replaced(line.raw, "：", ":"), "\u3000", " ")));
  Entries entries = scoreLineEntries(text);
  if (entries.empty()) entries = parameterEntries(text);
  if (entries.empty())
    entries =
        colonEntries(text.substr(skipWhile(text, 0, [](char c) { return isOneOf(c, "> "); })));
  if (entries.empty()) return {};
  if (entries.size() == 2 && isCountOfDiscs(entries[0], Label::Black) &&
      isCountOfDiscs(entries[1], Label::White)) {
    return {{"Result", entries[0].value + "-" + entries[1].value}};
  }
  // "Black: f5" is a move, and "Tiger: f5d6c3" a transcript with a name.
  const std::optional<Label> label = labelOf(entries[0].label);
  const MoveLine value = readMoves(foldToAscii(entries[0].value));
  if (label == Label::Black || label == Label::White) {
    return value.moves.empty() || !value.stray.empty() ? entries : Entries();
  }
  if (label == Label::Moves || label == Label::Board || label == Label::Comment) return entries;
  const MoveLine whole = readMoveLine(line.text);
  const bool isGame = !whole.label.empty() ||
                      (!label && whole.kind == MoveLine::Kind::Moves && !whole.moves.empty());
  const bool isHeld = std::ranges::any_of(
      entries, [](const auto& each) { return labelOf(each.label) == Label::Moves; });
  return (isGame && !isHeld) || holdsWholeBoard(entries[0].value) ||
                 (!label && !findLink(text).empty())
             ? Entries()
             : entries;
}

bool isOutcome(const LabelledLines::Entry& entry) {
  constexpr std::array kOutcomes = {Label::Result,     Label::Winner,     Label::Score,
                                    Label::BlackDiscs, Label::WhiteDiscs, Label::Comment};
  return std::ranges::count(kOutcomes, labelOf(entry.label)) > 0;
}

std::size_t afterBlankLines(TextStream& stream, std::size_t offset) {
  for (int i = 0; i < kMostLabelledLines && stream.hasArrived(offset); ++i) {
    const std::string_view line = stream.lineAt(offset);
    if (!trimmed(line).empty()) break;
    offset += line.size() + 1;
  }
  return offset;
}

bool startsGameAt(TextStream& stream, std::size_t offset) {
  if (!stream.has(offset)) return false;
  const TextLine line = textLineAt(stream, offset);
  return looksLikeCells(line.text) || mayStartGrid(line.text) || opensGame(readMoveLine(line.text));
}

}  // namespace

bool LabelledLines::repeats(const LabelledValues& values) const {
  return std::ranges::any_of(entries, [&values](const Entry& entry) {
    const std::optional<Label> label = labelOf(entry.label);
    return label && values.has(*label);
  });
}

bool LabelledLines::holdsGame() const {
  LabelledValues values;
  addTo(values);
  return values.has(Label::Moves) || values.has(Label::Board);
}

void LabelledLines::addTo(LabelledValues& values) const {
  for (const Entry& entry : entries) values.add(entry.label, entry.value);
}

LabelledLines labelledLinesAt(TextStream& stream, std::size_t offset) {
  LabelledLines lines;
  std::set<Label> seen;
  for (int i = 0; i < kMostLabelledLines && stream.has(offset) && !findRecordStart(stream, offset);
       ++i) {
    const TextLine line = textLineAt(stream, offset);
    Entries entries = entriesOfLine(line);
    const auto isRepeated = [&seen](const LabelledLines::Entry& entry) {
      const std::optional<Label> label = labelOf(entry.label);
      return label && seen.contains(*label);
    };
    if (entries.empty() || std::ranges::any_of(entries, isRepeated)) break;
    offset += line.size;
    bool hasMoves = false;
    for (LabelledLines::Entry& entry : entries) {
      const std::optional<Label> label = labelOf(entry.label);
      if (label) seen.insert(*label);
      hasMoves = hasMoves || (label == Label::Moves && !parseNumber(entry.value));
      entry.lineEnd = offset;
      lines.entries.push_back(std::move(entry));
    }
    if (hasMoves) break;
  }
  return seen.empty() ? LabelledLines() : lines;
}

LabelledLines labelledLinesBelow(TextStream& stream, const LabelledValues& above,
                                 bool namesStandAbove) {
  const std::size_t start = afterBlankLines(stream, 0);
  if (!stream.hasArrived(start) || findRecordStart(stream, start)) return {};
  LabelledLines lines = labelledLinesAt(stream, start);
  if (lines.entries.empty()) {
    const TextLine line = textLineAt(stream, start);
    if (readResultText(line.text)) return {{{"Result", line.text, start + line.size}}};
    return {};
  }
  // A file keeps its names on one side of its games. Only the outcome may stand apart.
  const bool touchesNext = lines.holdsGame() || startsGameAt(stream, lines.end());
  const bool leadsToNext =
      touchesNext || startsGameAt(stream, afterBlankLines(stream, lines.end()));
  const bool standsApart = start > 0 && (above.empty() ? touchesNext : leadsToNext);
  const bool belongsToNext =
      lines.repeats(above) || standsApart || (namesStandAbove && leadsToNext);
  const auto other = std::ranges::find_if(lines.entries, [&](const LabelledLines::Entry& entry) {
    return belongsToNext ? !isOutcome(entry) : LabelledLines{{entry}}.holdsGame();
  });
  const std::size_t end = other == lines.entries.end() ? lines.end() + 1 : other->lineEnd;
  std::erase_if(lines.entries, [&](const auto& entry) {
    return (belongsToNext && start > 0) || entry.lineEnd >= end;
  });
  return lines.repeats(above) ? LabelledLines() : lines;
}

}  // namespace kaeshi::impl
