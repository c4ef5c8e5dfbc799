#include <fmt/core.h>

#include <array>

#include "base/text.hpp"
#include "formats/dates.hpp"
#include "formats/fields.hpp"
#include "formats/pgn.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

std::string fenOf(const Board& board) {
  std::string text;
  for (int row = 7; row >= 0; --row) {
    for (int column = 0; column < 8; ++column) {
      const Square square = squareAt(column, row);
      if (!contains(board.position.empties(), square)) {
        text += contains(board.discs(Color::Black), square) ? 'p' : 'P';
      } else if (column > 0 && isDigit(text.back())) {
        ++text.back();
      } else {
        text += '1';
      }
    }
    text += row > 0 ? '/' : ' ';
  }
  return text + (board.toMove == Color::Black ? "b" : "w") + " - - 0 1";
}

std::string pgnResult(const std::optional<GameResult>& result) {
  if (!result) return "*";
  if (const auto discs = blackDiscsOf(*result))
    return fmt::format("{}-{}", *discs, kSquares - *discs);
  return result->winner == Color::Black ? "1-0" : "0-1";
}

void appendPgnTags(const Game& game, std::string& out) {
  const auto add = [&out](std::string_view name, std::string_view value,
                          std::string_view unknown = {}) {
    if (value.empty() && unknown.empty()) return;
    out.append("[").append(name).append(" \"");
    for (const char c : printable(value.empty() ? unknown : value)) {
      if (c == '"' || c == '\\') out += '\\';
      out += c;
    }
    out += "\"]\n";
  };
  const GameInfo& info = game.info;
  const std::optional<GameResult> result = game.result();
  std::string date = dateWith(info.date, '.');
  if (date.size() == 4 && parseInteger(date)) date += ".??";
  if (date.size() == 7 && date[4] == '.') date += ".??";
  add("Event", info.event, "?");
  add("Site", info.site, "?");
  add("Date", date, "????.??.??");
  add("Round", info.round, "?");
  add("Black", info.black.name, "?");
  add("White", info.white.name, "?");
  add("Result", pgnResult(result));
  add("Time", info.time);
  if (info.black.rating) add("BlackElo", numberText(*info.black.rating));
  if (info.white.rating) add("WhiteElo", numberText(*info.white.rating));
  if (const auto& clock = info.black.clock; clock && clock == info.white.clock) {
    add("TimeControl",
        numberText(clock->main) + (clock->increment > 0 ? "+" + numberText(clock->increment) : ""));
  }
  if (info.komi) add("Komi", numberText(*info.komi));
  constexpr std::array kTerminations = {"", "resignation", "time forfeit", "agreement"};
  if (result) add("Termination", kTerminations[static_cast<std::size_t>(result->ending)]);
  if (info.seat) add("KaeshiSeat", colorName(*info.seat));
  if (info.level) add("KaeshiLevel", std::to_string(*info.level));
  if (const auto dealt = statedDealtMoves(info)) add("KaeshiDealtMoves", std::to_string(*dealt));
  if (game.start() != Board{}) add("FEN", fenOf(game.start()));
}

}  // namespace

std::string writePgn(const Game& game) {
  constexpr std::size_t kLineWidth = 79;
  std::string out;
  appendPgnTags(game, out);
  out += '\n';
  std::size_t lineStart = out.size();
  const auto addWord = [&](std::string_view word) {
    if (out.size() > lineStart) {
      const bool fits = out.size() - lineStart + word.size() < kLineWidth;
      out += fits ? ' ' : '\n';
      if (!fits) lineStart = out.size();
    }
    out += word;
  };
  const auto addNote = [&](NodeId id) {
    if (game.node(id).notes.comment.empty()) return;
    // It stays on its move's line, where no reader can take it for JSON.
    out += (id == kRoot ? "{" : " {") + pgnCommentText(game.node(id).notes.comment) + "}";
  };
  addNote(kRoot);
  int ply = game.start().toMove == Color::Black ? 0 : 1;
  if (ply == 1 && game.size() > 1) addWord("1...");
  for (const NodeId id : game.mainLine()) {
    const Square move = game.node(id).move;
    if (ply % 2 == 0) addWord(std::to_string(ply / 2 + 1) += '.');
    addWord(move == kPass ? "--" : moveName(move));
    addNote(id);
    ++ply;
  }
  addWord(pgnResult(game.result()));
  out += "\n\n";
  return out;
}

std::string pgnCommentText(std::string_view comment) {
  std::string text = printableLines(trimmed(comment));
  std::replace(text.begin(), text.end(), '}', ')');
  // A bracket that starts a line would be taken for the next game's tag.
  for (std::size_t at = 0; (at = text.find("\n[", at)) != std::string::npos;) text[at] = ' ';
  return text;
}

}  // namespace kaeshi::impl
