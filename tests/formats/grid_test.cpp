#include <fmt/core.h>
#include <array>
#include <functional>

#include "shape_support.hpp"

namespace kaeshi::impl {
namespace {

// How one program prints a board. In `row`, # is the row's number and @ its cells.
struct GridStyle {
  std::string top, row, gap, rule, bottom;
  Strings cells = {"X", "O", "-", "-"};          // the last is a legal move
  std::string black = "Black", white = "White";  // in the place of %
};

std::string printedAs(const GridStyle& style, const std::function<std::string(Square)>& cellAt) {
  std::string text = style.top;
  for (int row = 0; row < 8; ++row) {
    std::string cells;
    for (int column = 0; column < 8; ++column) {
      cells += (column == 0 ? "" : style.gap) + cellAt(squareAt(column, row));
    }
    text += replacedIn(replacedIn(style.row, "#", std::to_string(row + 1)), "@", cells) + "\n" +
            style.rule;
  }
  return text + style.bottom;
}

std::string printedBoard(const GridStyle& style, const Board& board) {
  const std::string text = printedAs(style, [&](Square square) {
    if (contains(board.discs(Color::Black), square)) return style.cells[0];
    if (contains(board.discs(Color::White), square)) return style.cells[1];
    return style.cells[isLegal(board.position, square) ? 3 : 2];
  });
  return replacedIn(text, "%", board.toMove == Color::Black ? style.black : style.white);
}

const std::string kLetters = "  a b c d e f g h\n";
const std::string kBars = "  +---+---+---+---+---+---+---+---+\n";

TEST(Grid, EveryStyleGivesTheBoardThatWasPrinted) {
  const std::vector<GridStyle> styles = {
      {"", "@", " ", "", "% to move\n", {"X", "O", ".", "*"}},
      {"", "@", "", "", "%\n", {"X", "O", "-", "-"}, "X", "O"},
      {kLetters, "# @", " ", "", "Black (X) 4, White (O) 1; % to move\n"},
      {"% to play:\n" + kLetters,
       "# @ #",
       " ",
       "",
       kLetters,
       {"x", "o", "-", "-"},
       "Black (x)",
       "White (o)"},
      {"  A B C D E F G H      BLACK\n",
       "# @ #   13 discs  %'s turn   # |  | 3|()|##|  |  |  |  | #",
       " ",
       "",
       "  A B C D E F G H      WHITE\n",
       {"*", "O", "-", "."}},
      {kLetters,
       "# @   BLACK: 13 WHITE: 12  % to move",
       " ",
       "",
       "",
       {"*", "O", "-", "."},
       "*",
       "O"},
      {"    a   b   c   d   e   f   g   h\n" + kBars,
       "# | @ |",
       " | ",
       kBars,
       "Turn: %\n",
       {"B", "W", " ", " "}},
      {"| |a|b|c|d|e|f|g|h|\n|-|-|-|-|-|-|-|-|-|\n",
       "|#|@|",
       "|",
       "",
       "\n% to move\n",
       {"X", "O", "", ""}},
      {"\u3000ＡＢＣＤＥＦＧＨ\n", "#@", "", "", "%番\n", {"●", "○", "・", "・"}, "黒", "白"},
      {"", "@", "", "", "Next: %\n", {"⚫\ufe0f", "⚪\ufe0f", "🟩", "🟩"}},
      {",a,b,c,d,e,f,g,h\n", "#,@", ",", "", "% to move,,,,,,,,\n", {"X", "O", "", ""}},
      {"", "['@'],", "', '", "", "Current player: %\n", {"X", "O", ".", "."}},
      {"  ┌────────┐\n", "#│@│", "", "", "  └────────┘\n% to move\n", {"X", "O", "+", "+"}},
      {kLetters, "# @", " ", "", "%\n", {"0", "1", "-", "-"}, "0", "1"},
      {kLetters, "# @", " ", "", "% to move\n", {"X", "0", "-", "-"}}};
  Random random(5);
  for (const GridStyle& style : styles) {
    for (const int moves : {0, 1, 9, 30, 55}) {
      const Board board = randomGame(random, moves).lastBoard();
      const std::string text = printedBoard(style, board);
      expectEveryWay(text, {toString(board)});
      // A game below the start would be played on it.
      if (moves == 0) continue;
      expectRecords(fmt::format("f5d6\n{0}\n{0}{1}", text, kGameW),
                    {"f5d6", toString(board), toString(board), kGameW});
    }
  }
}

TEST(Grid, MarksOnTheLegalMovesTellTheSide) {
  const Board board = readGame("f5d6c3").lastBoard();
  for (const Strings& cells : {Strings{"X", "O", ".", "*"},
                               {"*", "O", "-", "."},
                               {"X", "O", ".", "-12"},
                               {"X", "O", ".", "0"}}) {
    expectEveryWay(printedBoard({kLetters, "# @", " ", "", "", cells}, board), {toString(board)});
  }
  expectRecords(printedBoard({kLetters, "# @", " ", "", ""}, board), {"!no side to move"});
  expectRecords(printedBoard({"", "@", " ", "", "Black to move", {"X", "O", ".", "*"}}, board),
                {"!the mark on"});
  const std::string oneLine =
      replacedIn(printedBoard({"", "@", "", "", " O", {"X", "O", "-", "*"}}, board), "\n", "");
  expectRecords(oneLine, {toString(board)});
}

TEST(Grid, RowsGoWhereTheirNumbersSay) {
  std::string upward;
  std::string fromZero = "  0 1 2 3 4 5 6 7\n";
  for (int row = 0; row < 8; ++row) {
    upward.insert(0, std::to_string(row + 1) + " " + kBoardE7.substr(8 * row, 8) + "\n");
    fromZero += std::to_string(row) + " " + kBoardE7.substr(8 * row, 8) + "\n";
  }
  expectEveryWay(upward + kLetters + "White to move", {kBoardE7});
  expectEveryWay(fromZero + "White to move\nf1", {kBoardE7 + " f1"});
}

TEST(Grid, ADamagedBoardIsOneError) {
  const std::string good =
      printedBoard({kLetters, "# @", " ", "", kLetters + "% to move\n"}, Board{});
  expectRecords(replacedIn(good, "4 - - - O", "4 - - O") + kGameW, {"!row 4 of the board", kGameW});
  expectRecords(replacedIn(good, "4 - - - O", "4 - - - - O") + kGameW,
                {"!row 4 of the board", kGameW});
  expectRecords(replacedIn(good, "5 - - - X", "5 - - - Z") + kGameW,
                {"!row 5 of the board", kGameW});
  expectRecords(replacedIn(good, "1 - - - -", "1 - - -") + kGameW, {"!row 1 of the board", kGameW});
  expectRecords(replacedIn(good, "8 - - - - - - - -\n", "") + kGameW,
                {"!row 8 of the board", kGameW});
  expectRecords(replacedIn(good, "3 - - - - - - - -\n", "") + kGameW,
                {"!row 3 of the board", kGameW});
}

TEST(Grid, ColoursAsNumbersAreAmbiguous) {
  for (const Strings& cells : {Strings{"1", "2", "0", "0"}, {"1", "-1", "0", "0"}}) {
    expectRecords(printedBoard({"", "[@]", " ", "", "", cells}, Board{}),
                  {"!a board of numbers is ambiguous"});
  }
}

std::string printedSheet(const GridStyle& style, const Game& game) {
  Strings cells(kSquares, style.cells[2]);
  for (const Square square : SquaresOf(game.start().discs(Color::Black)))
    cells[square] = style.cells[0];
  for (const Square square : SquaresOf(game.start().discs(Color::White)))
    cells[square] = style.cells[1];
  for (const NodeId id : game.mainLine()) {
    const int number = game.moveNumber(id);
    const Square move = game.node(id).move;
    if (move != kPass) cells[move] = (number < 10 ? style.cells[3] : "") + std::to_string(number);
  }
  return printedAs(style, [&](Square square) { return cells[square]; });
}

const GridStyle kBareSheet{"", "@", " ", "", "", {"##", "()", "..", "0"}};

TEST(ScoreSheet, EveryStyleGivesTheGameThatWasPrinted) {
  const std::vector<GridStyle> styles = {
      kBareSheet,
      {"<applet>\n",
       "<PARAM name=\"Line#\" value=\"@\">",
       " ",
       "",
       "</applet>\n",
       {"##", "()", "00", "0"}},
      {"   A  B  C  D  E  F  G  H\n", "# |@| #", "|", "", "", {"##", "()", "  ", " "}},
      {"", "@", "\t", "", "", {"", "", "", ""}},
      {";a;b;c;d;e;f;g;h\n", "#;@", ";", "", "", {"X", "O", "", ""}},
      {"", "@", "  ", "", "", {"●", "○", "-", " "}}};
  Random random(6);
  for (const GridStyle& style : styles) {
    for (const int moves : {3, 12, 60, 60}) {
      const Game game = randomGame(random, moves);
      const std::string transcript = transcriptTo(game, game.last());
      expectEveryWay(printedSheet(style, game), {transcript});
      expectRecords(printedSheet(style, game) + kGameW, {transcript, kGameW});
    }
  }
}

TEST(ScoreSheet, MayStartFromADiagram) {
  const std::string ending = kBoardE7 + " h6f1a6h7a7a5b1";
  expectRecords(printedSheet({"", "@", " ", "", "", {"X", "O", ".", ""}}, readGame(ending)),
                {ending});
}

TEST(ScoreSheet, AFaultIsNamedOnce) {
  const std::string sheet = printedSheet(kBareSheet, readGame(kGameG));
  expectRecords(replacedIn(sheet, "13", "12"), {"!move 12 on both b4 and a8"});
  expectRecords(replacedIn(sheet, "13", ".."), {"!lacks move 13"});
  expectRecords(replacedIn(sheet, "13 ", "") + kGameW, {"!row 4 of the board", kGameW});
}

}  // namespace
}  // namespace kaeshi::impl
