// Reads each sentence back, and checks what it says on the plain array board.

#include "study/reasons/reasons.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "core/symmetry.hpp"
#include "study/plain_line.hpp"
#include "study/study_support.hpp"

namespace kaeshi::impl {
namespace {

struct LinePair {
  Board board;
  std::vector<Square> played;
  std::vector<Square> better;
};

// From games in which every third move is the second best, with each move against the best.
const std::vector<LinePair>& linePairs() {
  static const std::vector<LinePair> pairs = [] {
    std::vector<LinePair> found;
    Engine engine(kSmallEngine);
    Random random(17);
    for (int game = 0; game < 14; ++game) {
      Board board{randomPosition(random, 54)};
      while (!isGameOver(board.position)) {
        const std::vector<Line> lines =
            engine.search(board.position, {.depth = 6, .solveEmpties = 12, .lines = 4}).lines;
        for (std::size_t rank = 1; rank < lines.size(); ++rank) {
          found.push_back({board, lines[rank].pv, lines[0].pv});
        }
        board = board.played(lines[lines.size() > 1 && randomBelow(random, 3) == 0 ? 1 : 0].move);
      }
    }
    return found;
  }();
  return pairs;
}

// A sentence's values, read as the lines and squares that they name.
struct Claim {
  const Reason& reason;
  const PlainLine& here;   // the line that the sentence starts with
  const PlainLine& there;  // the other
  int side;
  int rival = 3 - side;

  [[nodiscard]] const Message& value(int index) const { return reason.sentence.values().at(index); }
  [[nodiscard]] int number(int index) const {
    const std::string text = value(index).english();
    return text.starts_with("no ") ? 0 : std::stoi(text);
  }
  [[nodiscard]] std::vector<Square> squares(int index) const {
    const Message& place = value(index);
    return squaresIn((place.code().empty() ? place : place.values().at(0)).english());
  }
  // How many discs of `here` lead up to the fact: as the brackets say, or else `plain`.
  [[nodiscard]] int step(int plain) const {
    if (value(3).code().empty()) return plain;
    const std::vector<Square> moves = squaresIn(value(3).values().at(1).english());
    EXPECT_TRUE(here.startsWith(moves));
    return static_cast<int>(moves.size());
  }
  // The same for a move of `side`, which is the first or the reply if there are no brackets.
  [[nodiscard]] int stepOfMove() const {
    const int at = step(here.colors[1] == side ? 1 : 2);
    EXPECT_EQ(here.moves.at(at), squares(3).at(0));
    EXPECT_EQ(here.colors.at(at), side);
    return at;
  }
};

void checkCorner(const Claim& claim) {
  const int step = claim.stepOfMove();
  const Square corner = claim.here.moves[step];
  EXPECT_TRUE(isPlainCorner(corner));
  EXPECT_EQ(claim.reason.squares, bit(corner));
  EXPECT_EQ(claim.reason.kind == ReasonKind::CornerMissed, claim.side == ArrayBoard::kMover);
  if (step == 2) {
    EXPECT_FALSE(contains(claim.there.boards[1].moves(claim.side), corner));
  }
  if (claim.reason.sentence.code() != "reason.opens_corner") {
    EXPECT_NE(claim.there.boards.back().cells[corner], claim.side);
  }
}

void checkWedge(const Claim& claim) {
  const int step = claim.stepOfMove();
  const Square corner = claim.squares(4).at(0);
  const std::vector<Square> edge = plainEdgeThrough(claim.here.moves[step]);
  const auto attacks = [&](const PlainLine& line, int at, Square end) {
    const auto place = std::find(edge.begin() + 1, edge.end() - 1, line.moves[at]);
    const ArrayBoard& board = line.boards[at];
    if (place == edge.end() - 1 || line.colors[at] != claim.side || board.cells[end] != 0) {
      return false;
    }
    const std::vector<Square> between = plainSpan(end, *place);
    return board.cells[place[-1]] == claim.rival && board.cells[place[1]] == claim.rival &&
           std::all_of(between.begin() + 1, between.end() - 1,
                       [&](Square each) { return board.cells[each] == claim.rival; });
  };
  EXPECT_TRUE(attacks(claim.here, step, corner));
  EXPECT_TRUE(contains(claim.here.boards[step].moves(claim.side), corner));
  for (int at = 1; at < std::ssize(claim.there.moves); ++at) {
    EXPECT_FALSE(attacks(claim.there, at, edge.front()) || attacks(claim.there, at, edge.back()));
  }
}

void checkEdge(const Claim& claim) {
  const int step = claim.stepOfMove();
  const std::vector<Square> edge = plainEdgeThrough(claim.here.moves[step]);
  EXPECT_EQ(discsOn(claim.here.boards[step], edge, claim.side), claim.number(4));
  EXPECT_LT(discsOn(claim.here.boards[step], edge, claim.rival),
            discsOn(claim.here.boards[step - 1], edge, claim.rival));
  int most = 0;
  for (int at = step; at <= 8 && claim.here.reaches(at) && claim.there.reaches(at); ++at) {
    most = std::max(most, discsOn(claim.there.boards[at], edge, claim.side));
  }
  EXPECT_EQ(most, claim.number(5));
  EXPECT_LT(most, claim.number(4));
}

void checkUnbalanced(const Claim& claim) {
  const std::vector<Square> five = plainSpan(claim.squares(3).at(0), claim.squares(3).at(1));
  const std::vector<Square> edge = plainEdgeThrough(five.at(2));
  const auto unbalanced = [&](const ArrayBoard& board) {
    std::string shape;
    for (const Square each : edge) {
      shape += board.cells[each] == 0 ? '-' : board.cells[each] == claim.side ? 'x' : 'o';
    }
    return shape == "-xxxxx--" || shape == "--xxxxx-";
  };
  const ArrayBoard& board = claim.here.boards[claim.step(1)];
  EXPECT_TRUE(unbalanced(board));
  EXPECT_EQ(discsOn(board, five, claim.side), 5);
  EXPECT_TRUE(std::ranges::none_of(claim.there.boards, unbalanced));
}

void checkDiagonal(const Claim& claim) {
  const int step = claim.step(1);
  const Square corner = claim.squares(4).at(0);
  const std::vector<Square> diagonal = plainSpan(corner, 63 - corner);
  const std::vector<Square> held = plainSpan(claim.squares(3).at(0), claim.squares(3).at(1));
  const ArrayBoard& board = claim.here.boards[step];
  EXPECT_EQ(board.cells[diagonal[0]], 0);
  EXPECT_EQ(board.cells[diagonal[1]], claim.side);
  EXPECT_EQ(discsOn(board, held, claim.side), discsOn(board, diagonal, claim.side));
  EXPECT_EQ(discsOn(board, diagonal, claim.rival), 0);
  EXPECT_FALSE(contains(board.moves(claim.rival), corner));
  EXPECT_GT(discsOn(claim.there.boards[step], diagonal, claim.rival), 0);
}

void checkLastMove(const Claim& claim) {
  const Bitboard region = setOf(claim.squares(3));
  EXPECT_EQ(plainRegionOf(claim.here.boards[0], firstSquare(region)), region);
  const auto lastIn = [region](const PlainLine& line) {
    EXPECT_EQ(line.boards.back().squaresOf(0) & region, 0U);
    int color = 0;
    for (std::size_t at = 1; at < line.moves.size(); ++at) {
      if (contains(region, line.moves[at])) color = line.colors[at];
    }
    return color;
  };
  EXPECT_EQ(lastIn(claim.here), claim.side);
  EXPECT_EQ(lastIn(claim.there), claim.rival);
}

void checkShutOut(const Claim& claim) {
  const int step = claim.step(1);
  const Bitboard region = setOf(claim.squares(3));
  const ArrayBoard& board = claim.here.boards[step];
  EXPECT_EQ(plainRegionOf(board, firstSquare(region)), region);
  EXPECT_EQ(count(region) % 2, 1);
  EXPECT_EQ(board.moves(claim.side) & region, 0U);
  EXPECT_NE(board.moves(claim.rival) & region, 0U);
  EXPECT_NE(claim.there.boards[step].moves(claim.side) & region, 0U);
}

void checkContested(const Claim& claim) {
  EXPECT_EQ(claim.here.moves.at(2), claim.there.moves[1]);
  EXPECT_EQ(claim.here.colors.at(2), claim.side);
}

void checkFreeMove(const Claim& claim) {
  const ArrayBoard& start = claim.here.boards[0];
  EXPECT_EQ(plainOpened(start, claim.rival, claim.here.moves[1]), 0U);
  EXPECT_EQ(plainOpened(start, claim.rival, claim.there.moves[1]), setOf(claim.squares(3)));
  EXPECT_NE(claim.reason.squares, 0U);
}

void checkGivesFreeMove(const Claim& claim) {
  EXPECT_EQ(plainOpened(claim.here.boards[1], claim.side, claim.here.moves[claim.stepOfMove()]),
            0U);
  for (const Square move : SquaresOf(plainSafeMoves(claim.there.boards[1], claim.side))) {
    EXPECT_NE(plainOpened(claim.there.boards[1], claim.side, move), 0U);
  }
}

void checkQuietMove(const Claim& claim) {
  const ArrayBoard& start = claim.here.boards[0];
  EXPECT_EQ(plainFrontierTurned(start, claim.rival, claim.here.moves[1]), 0U);
  EXPECT_EQ(plainFrontierTurned(start, claim.rival, claim.there.moves[1]), setOf(claim.squares(3)));
  EXPECT_NE(claim.reason.squares, 0U);
}

void checkGivesQuietMove(const Claim& claim) {
  const Square reply = claim.here.moves[claim.stepOfMove()];
  const ArrayBoard& there = claim.there.boards[1];
  EXPECT_EQ(plainFrontierTurned(claim.here.boards[1], claim.side, reply), 0U);
  EXPECT_TRUE(!contains(plainSafeMoves(there, claim.side), reply) ||
              plainFrontierTurned(there, claim.side, reply) != 0);
}

void checkCounts(const Claim& claim) {
  const std::string_view what = claim.value(3).code();
  const auto counted = [&](const PlainLine& line, int index) {
    EXPECT_TRUE(line.startsWith(claim.squares(index)));
    const ArrayBoard& board = line.boards.at(claim.squares(index).size());
    if (what == "reason.frontier_discs") return count(plainFrontier(board, claim.side));
    if (what == "reason.stable_discs") return count(plainStable(board, claim.side));
    const bool safe = what.find("safe") != std::string_view::npos;
    return count(safe ? plainSafeMoves(board, claim.side) : board.moves(claim.side));
  };
  EXPECT_EQ(claim.squares(0).size(), claim.squares(2).size());
  EXPECT_EQ(counted(claim.here, 0), claim.number(3));
  EXPECT_EQ(counted(claim.there, 2), claim.number(4));
  const int more = claim.number(3) - claim.number(4);
  EXPECT_GE(claim.reason.kind == ReasonKind::Mobility ? -more : more, 2);
}

struct Check {
  void (*run)(const Claim&);
  // Whether the side that the sentence names gains by the line that it starts with.
  bool gains;
};

const std::map<std::string_view, Check> kChecks{
    {"reason.corner", {checkCorner, true}},
    {"reason.opens_corner", {checkCorner, true}},
    {"reason.takes_corner", {checkCorner, true}},
    {"reason.wedge", {checkWedge, true}},
    {"reason.wedges", {checkWedge, true}},
    {"reason.edge", {checkEdge, true}},
    {"reason.takes_edge", {checkEdge, true}},
    {"reason.unbalanced", {checkUnbalanced, false}},
    {"reason.diagonal", {checkDiagonal, true}},
    {"reason.parity", {checkLastMove, true}},
    {"reason.shut_out", {checkShutOut, false}},
    {"reason.shut_out_of_square", {checkShutOut, false}},
    {"reason.contested", {checkContested, true}},
    {"reason.free_move", {checkFreeMove, false}},
    {"reason.gives_free_move", {checkGivesFreeMove, true}},
    {"reason.quiet_move", {checkQuietMove, false}},
    {"reason.gives_quiet_move", {checkGivesQuietMove, true}},
    {"reason.counts", {checkCounts, false}}};

void checkReason(const LinePair& pair, const Reason& reason) {
  SCOPED_TRACE(toString(pair.board) + ": " + reason.sentence.english());
  const std::vector<Message>& values = reason.sentence.values();
  const PlainLine played(pair.board.position, pair.played);
  const PlainLine better(pair.board.position, pair.better);
  const bool blames = squaresIn(values.at(0).english()).at(0) == pair.played[0];
  const bool namesMover =
      (values.at(1).english() == "Black") == (pair.board.toMove == Color::Black);
  const Claim claim{reason, blames ? played : better, blames ? better : played,
                    namesMover ? ArrayBoard::kMover : ArrayBoard::kOther};
  ASSERT_EQ(claim.squares(0).at(0), claim.here.moves[1]);
  ASSERT_EQ(claim.squares(2).at(0), claim.there.moves[1]);
  const Check& check = kChecks.at(reason.sentence.code());
  // Whichever line it tells of, it speaks for the better move.
  EXPECT_EQ(check.gains || reason.kind == ReasonKind::StableDiscs, blames != namesMover);
  EXPECT_NE(reason.squares, 0U);
  EXPECT_GE(reason.after, 1);
  EXPECT_LE(reason.after, std::ssize(reason.inPlayedLine ? pair.played : pair.better));
  check.run(claim);
}

TEST(Reasons, EverySentenceIsTrueOnThePlainBoard) {
  std::set<std::string_view> sentences;
  std::set<ReasonKind> kinds;
  for (const LinePair& pair : linePairs()) {
    const std::vector<Reason> reasons = reasonsFor(pair.board, pair.played, pair.better);
    EXPECT_LE(reasons.size(), 2U);
    EXPECT_TRUE(reasons.size() < 2 || reasons[0].squares != reasons[1].squares);
    for (const Reason& reason : reasons) {
      checkReason(pair, reason);
      sentences.insert(reason.sentence.code());
      kinds.insert(reason.kind);
    }
  }
  EXPECT_EQ(kinds.size(), reasonNames().size());
  for (const auto& [code, check] : kChecks) EXPECT_TRUE(sentences.contains(code)) << code;
}

TEST(Reasons, LinesThatAreCutShortGiveOnlyTrueSentences) {
  Random random(1);
  for (std::size_t index = 0; index < linePairs().size(); index += 5) {
    LinePair pair = linePairs()[index];
    for (std::vector<Square>* line : {&pair.played, &pair.better}) {
      line->resize(1 + randomBelow(random, static_cast<int>(line->size())));
    }
    for (const Reason& reason : reasonsFor(pair.board, pair.played, pair.better)) {
      checkReason(pair, reason);
    }
  }
}

TEST(Reasons, ASecondMoveAfterAPassIsGivenWithItsLine) {
  const Board board{{0x808098c4c68a9efe, 0x783f673b39752101}};
  std::vector<Square> better = squaresIn("g2 a8 b8 c8 g7");
  for (const int at : {4, 1}) better.insert(better.begin() + at, kPass);
  EXPECT_EQ(reasonsFor(board, squaresIn("b8 c8 g2 a8 g7"), better).at(0).sentence.english(),
            "g2 lets Black take the corner a8 (g2 a8); b8 does not.");
}

TEST(Reasons, AMoveHasNoneAgainstItselfOrItsMirrorImage) {
  const std::vector<Square> line = squaresIn("f5 d6 c3 d3 c4 f4");
  std::vector<Square> mirrored;
  mirrored.reserve(line.size());
  for (const Square move : line) mirrored.push_back(transformSquare(move, 4));
  EXPECT_TRUE(reasonsFor({}, line, squaresIn("f5 f4 e3 f6")).empty());
  EXPECT_TRUE(reasonsFor({}, line, mirrored).empty());
}

TEST(Reasons, NamesAreReadBack) {
  EXPECT_EQ(reasonName(ReasonKind::StableDiscs), reasonNames().back());
  EXPECT_EQ(parseReasonName("quiet_move"), ReasonKind::QuietMove);
  EXPECT_EQ(parseReasonName("luck"), std::nullopt);
}

}  // namespace
}  // namespace kaeshi::impl
