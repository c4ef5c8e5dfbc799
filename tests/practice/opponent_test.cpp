#include "practice/opponent.hpp"

#include <algorithm>

#include "archive/archive_support.hpp"
#include "book/book.hpp"
#include "runtime/native_engine.hpp"

namespace kaeshi::impl {
namespace {

std::string transcriptOf(const std::vector<Square>& moves) {
  std::string text;
  for (const Square move : moves) text += moveName(move);
  return text;
}

std::vector<Game> annAsWhite(const std::vector<std::string>& lines) {
  std::vector<Game> games;
  games.reserve(lines.size());
  for (const std::string& line : lines) {
    games.push_back(namedGame(line, "Rival " + std::to_string(games.size()), "Ann"));
  }
  return games;
}

BookEntry entryAfter(std::string_view moves, double score, const char* leaf, double leafScore) {
  const Canonical key =
      canonical(moves.empty() ? Position::start() : readGame(moves).lastBoard().position);
  const Square square = leaf == nullptr ? kNoMove : *parseSquare(leaf);
  return {key.position, toCentidiscs(score), toCentidiscs(leafScore),
          static_cast<std::uint8_t>(transformSquare(square, key.symmetry)), 10};
}

// After f5, d6 is worth 0 and f6 -2, and f4 is not listed: f6 is the move without a link.
std::shared_ptr<const Book> smallBook() {
  std::vector entries{entryAfter("", 0, nullptr, 0), entryAfter("f5", 0, "f6", -2),
                      entryAfter("f5d6", 0, "c3", 0)};
  std::ranges::sort(entries, {}, &BookEntry::position);
  return Book::fromBytes(encodeBook(entries), "a small book");
}

TEST_F(ArchiveTest, LinesJoinOrientationsAndTranspositions) {
  import(annAsWhite({"f5d6c3d3c4f4", "d3c5f6f5e6e3", "f5d6c4d3c3f4", "f5d6c3d3c4f4", "f5f6e6"}));
  import({namedGame("f5f4", "Ann", "Bob")});
  const auto games = opponentGames(database, {.player = "Ann", .color = Color::White});
  const std::vector<OpponentLine> lines = opponentLines(games, Color::White);
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(transcriptOf(lines[0].moves), "f5d6c3d3c4f4");
  EXPECT_EQ(lines[0].tally.games, 4);
  EXPECT_EQ(transcriptOf(lines[1].moves), "f5f6e6");
  EXPECT_EQ(lines[1].tally.games, 1);
}

TEST_F(ArchiveTest, ALineEndsWithTheOpponentsMove) {
  import(annAsWhite({"f5d6c3d3c4f4", "f5d6c3d3c4b3"}));
  const auto games = opponentGames(database, {.player = "Ann", .color = Color::White});
  const std::vector<OpponentLine> lines = opponentLines(games, Color::White);
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(lines[0].moves.size(), 6);
}

TEST_F(ArchiveTest, RecentGamesCountMostAndDealtOnesNotAtAll) {
  import({namedGame("f5d6", "A", "Ann", "2016"), namedGame("f5d6", "B", "Ann", "2016-05-01"),
          namedGame("f5d6", "C", "Ann", "2014"), namedGame("f5f6", "D", "Ann", "2020"),
          namedGame("f5f4", "E", "Ann", "2024", "XOT Open")});
  const auto games = opponentGames(database, {.player = "Ann", .color = Color::White});
  const std::vector<OpponentLine> lines = opponentLines(games, Color::White);
  ASSERT_EQ(lines.size(), 2);
  EXPECT_EQ(transcriptOf(lines[0].moves), "f5f6");
  EXPECT_DOUBLE_EQ(lines[0].share, 1 / 1.625);
  EXPECT_EQ(std::tuple(lines[1].tally.games, lines[1].lastPlayed), std::tuple(3, "2016-05-01"));
}

TEST_F(ArchiveTest, TheirGamesMeetTheRepertoireWhereEitherLeavesTheOther) {
  import(annAsWhite({"f5d6c3d3c4f4", "f5d6c3d3c4b3", "f5d6c3d3c4b5", "f5f6e6f4", "f5f6e6f4e3",
                     "f5f4e3", "f5d6c5f4"}));
  const auto games = opponentGames(database, {.player = "Ann", .color = Color::White});
  // The Tiger is turned. The line for White is no answer to f4.
  const std::vector<RepertoireLine> repertoire{{1, Color::Black, "", readGame("d3c5f6f5e6")},
                                               {2, Color::Black, "", readGame("f5f6e6f4g5")},
                                               {3, Color::White, "", readGame("f5f4e3")}};
  using Met = std::tuple<std::string, MeetingKind, std::int64_t, std::int64_t>;
  std::vector<Met> found;
  for (const Meeting& each : repertoireMeetings(games, Color::White, repertoire)) {
    found.emplace_back(transcriptOf(each.line.moves), each.kind, each.lineId,
                       each.line.tally.games);
  }
  EXPECT_EQ(found, (std::vector<Met>{{"f5d6c3d3c4", MeetingKind::LineEnds, 1, 3},
                                     {"f5f6e6f4g5", MeetingKind::NewToThem, 2, 2},
                                     {"f5f4", MeetingKind::Unprepared, 1, 1}}));
  EXPECT_TRUE(repertoireMeetings(games, Color::White, {}).empty());
}

TEST_F(ArchiveTest, OnlyTheOpponentsCostlyMovesAreDepartures) {
  import(annAsWhite({"f5d6c7", "f5f6", "d3c3", "f5f4"}));
  const auto games = opponentGames(database, {.player = "Ann", .color = Color::White});
  Engine engine(nativeOptions({.hashMegabytes = 1}));
  std::map<std::string, Departure> found;
  for (const Departure& each : costlyDepartures(games, Color::White, *smallBook(), engine)) {
    found[transcriptOf(each.line.moves)] = each;
  }
  ASSERT_EQ(found.size(), 2);
  const Departure& listed = found.at("f5f6");
  EXPECT_EQ(std::tuple(listed.line.tally.games, listed.chances), std::tuple(2, 4));
  EXPECT_EQ(listed.cost, 2);
  EXPECT_TRUE(listed.fromBook);
  EXPECT_EQ(moveName(listed.bookMove), "d6");
  const Departure& unlisted = found.at("f5f4");
  EXPECT_FALSE(unlisted.fromBook);
  EXPECT_GE(unlisted.cost, 2);
  EXPECT_TRUE(isLegal(readGame("f5f4").lastBoard().position, unlisted.reply));
}

TEST_F(ArchiveTest, BookScoresJoinThePlayedMoves) {
  import(annAsWhite({"f5f4", "f5f6"}));
  const auto shown = [this](const Board& board) {
    PositionStatistics statistics = positionStatistics(database, board, {});
    addBookScores(statistics, board.position, *smallBook());
    std::map<std::string, std::pair<std::int64_t, std::optional<double>>> moves;
    for (const PlayedMove& each : statistics.moves) {
      moves[moveName(each.move)] = {each.tally.games, each.bookScore};
    }
    return moves;
  };
  using Shown = decltype(shown({}));
  EXPECT_EQ(shown({}), (Shown{{"f5", {2, 0}}}));
  EXPECT_EQ(shown(readGame("f5").lastBoard()),
            (Shown{{"d6", {0, 0}}, {"f6", {1, -2}}, {"f4", {1, std::nullopt}}}));
}

}  // namespace
}  // namespace kaeshi::impl
