#include "practice/themed_puzzle.hpp"

#include "practice/practice_support.hpp"
#include "practice/puzzle_games.hpp"
#include "study/explanation.hpp"
#include "support/solving.hpp"

namespace kaeshi::impl {
namespace {

class ThemedPuzzleTest : public PracticeTest {
 protected:
  PuzzleFinder finderIn(GameSupply games, const PuzzleWish& wish = {},
                        std::set<Position> known = {}) {
    return {engine, options, std::move(games), wish, std::move(known)};
  }

  // Sparring games from where the plain solver can follow them.
  GameSupply endings() {
    return [games = sparringGames(options, 3)]() {
      const Game game = games().value_or(Game());
      std::vector<Square> moves;
      Board start = game.lastBoard();
      for (const NodeId id : game.mainLine()) {
        const Board before = game.node(game.node(id).parent).board;
        if (before.position.emptyCount() > 11) continue;
        if (moves.empty()) start = before;
        moves.push_back(game.node(id).move);
      }
      return Game::fromMoves(moves, start);
    };
  }

  EngineOptions options = nativeOptions({.hashMegabytes = 1});
};

ReviewedMove mistakeOf(const Card& card) {
  return card.mistake.value_or(ReviewedMove{.before = {}, .bestLine = {kNoMove}});
}

TEST_F(ThemedPuzzleTest, TheAnswerIsClearlyBestByThePlainSolver) {
  PuzzleFinder finder = finderIn(endings());
  for (int round = 0; round < 12; ++round) {
    const Card card = finder.first();
    const ReviewedMove mistake = mistakeOf(card);
    const MoveScores scores = plainMoveScores(card.board.position);
    EXPECT_TRUE(mistake.exact);
    EXPECT_GE(scores.size(), 3U);
    EXPECT_EQ(mistake.bestScore, scores.at(mistake.bestMove()));
    EXPECT_EQ(mistake.score, scores.at(mistake.move));
    for (const auto& [move, score] : scores) {
      EXPECT_EQ(score > mistake.bestScore - 4, move == mistake.bestMove());
    }
    EXPECT_FALSE(reasonsFor(mistake).empty());
    EXPECT_EQ(card.game().lastBoard(), mistake.before);
  }
}

TEST_F(ThemedPuzzleTest, EachWishIsMet) {
  for (const auto& [name, least, most] :
       {std::tuple{"easy", 0.65, 1.0}, {"medium", 0.35, 0.64}, {"hard", 0.0, 0.34}}) {
    const ReviewedMove mistake =
        mistakeOf(finderIn(endings(), parsePuzzleWish("", name, "")).first());
    EXPECT_GE(mistake.findChance, least);
    EXPECT_LE(mistake.findChance, most);
  }
  for (const ReasonKind theme : {ReasonKind::Parity, ReasonKind::StableDiscs}) {
    const auto reasons = reasonsFor(mistakeOf(finderIn(endings(), {.theme = theme}).first()));
    EXPECT_EQ(std::ranges::count(reasons, theme, &Reason::kind), 1);
  }
  const Card midgame = finderIn(sparringGames(options, 1), {.phase = GamePhase::Midgame}).first();
  EXPECT_GT(midgame.board.position.emptyCount(), 20);
  EXPECT_FALSE(mistakeOf(midgame).exact);
  EXPECT_THROW(parsePuzzleWish("luck", "", ""), Error);
  EXPECT_THROW(parsePuzzleWish("", "", "opening"), Error);
}

TEST_F(ThemedPuzzleTest, TheSearchGivesUpAndStops) {
  PuzzleFinder finder = finderIn(endings(), {.phase = GamePhase::Midgame});
  EXPECT_FALSE(finder.next(3));
  EXPECT_EQ(finder.gamesSeen(), 3);
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(finder.next(3, stop.get_token()), Error);
  EXPECT_THROW(finderIn(savedGames(database, 1)).first(), Error);
}

TEST_F(ThemedPuzzleTest, AMissComesBackWholeAndNothingTriedIsNewAgain) {
  PuzzleFinder finder = finderIn(endings());
  Card missed = finder.first();
  missed.source = "Ann vs 山田";
  const Card solved = finder.first();
  for (int sent = 0; sent < 2; ++sent) recordResult(database, Deck::Themed, missed, false, kNoon);
  recordResult(database, Deck::Themed, solved, true, kNoon);

  const std::vector<Card> cards = due(Deck::Themed, kNoon + std::chrono::days(400));
  ASSERT_EQ(cards.size(), 1U);
  EXPECT_EQ(cards[0].board, missed.board);
  EXPECT_EQ(cards[0].source, missed.source);
  EXPECT_EQ(playedLine(mistakeOf(cards[0])), playedLine(mistakeOf(missed)));
  EXPECT_EQ(mistakeOf(cards[0]).bestLine, mistakeOf(missed).bestLine);

  const Card fresh = finderIn(endings(), {}, triedPositions(database, Deck::Themed)).first();
  EXPECT_NE(fresh.board, missed.board);
  EXPECT_NE(fresh.board, solved.board);

  database.run("UPDATE practice_themed SET mistake = '{'");
  EXPECT_THROW(due(Deck::Themed), Error);
}

}  // namespace
}  // namespace kaeshi::impl
