#include "cli/book/book_output.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "book/opening_names.hpp"
#include "game/replay.hpp"
#include "study/result_json.hpp"
#include "study/wording.hpp"

namespace kaeshi::impl {
namespace {

std::string bookErrorText(const std::optional<BookTrust>& trust) {
  return trust ? fmt::format(" ±{:.1f}", trust->error) : "";
}

std::string linesToKnowText(int lines) {
  if (lines == kMostBookLines) return fmt::format("{} lines or more", lines);
  return lines == 1 ? "1 line" : fmt::format("{} lines", lines);
}

}  // namespace

std::string bookMovesText(const BookAnswer& answer) {
  std::string text;
  for (const BookMove& move : answer.moves) {
    text += fmt::format("{}{} {:+.2f}", text.empty() ? "" : ", ", moveName(move.move), move.score);
  }
  return text.empty() ? fmt::format("{:+.2f}", answer.score) : text;
}

std::string bookPageText(const Book& book, const Game& game) {
  constexpr std::size_t kLineMoves = 14;
  const Board& board = game.lastBoard();
  std::string text = toString(board);
  if (const OpeningName* opening = openingOf(game, game.last())) {
    text += "\nOpening: " + bothNames(*opening);
  }
  const std::optional<BookAnswer> answer = book.lookUp(board.position);
  if (!answer) return text + "\nOut of book";
  text += fmt::format("\nBook score: {:+.2f}{} for {}", answer->score, bookErrorText(answer->trust),
                      colorTitle(board.toMove));
  if (answer->trust) {
    text += fmt::format(", who must know {} to hold it", linesToKnowText(answer->trust->lines));
  }
  for (const BookMove& move : answer->moves) {
    text += fmt::format("\n  {:<4} {:+6.2f}{}  {}", moveName(move.move), move.score,
                        bookErrorText(move.trust),
                        move.linked ? lineText(book.line(board.position, move.move), kLineMoves)
                                    : "leaves the book");
  }
  return text;
}

std::string bookPageJson(const Book& book, const Game& game) {
  const Board& board = game.lastBoard();
  nlohmann::ordered_json json{{"board", toString(board)}};
  json.update(toJson(book.lookUp(board.position)));
  json["opening"] = nullptr;
  if (const OpeningName* opening = openingOf(game, game.last())) {
    json["opening"] = {{"en", opening->english}, {"ja", opening->japanese}};
  }
  return json.dump();
}

}  // namespace kaeshi::impl
