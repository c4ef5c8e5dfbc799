#include "practice/practice_support.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {
namespace {

using RepertoireTest = PracticeTest;
using std::chrono::days;

TEST_F(RepertoireTest, AsksOnlyYourOwnRealChoices) {
  EXPECT_EQ(add("f5", Color::Black), 0);
  EXPECT_EQ(add("f5d6c3d3c4", Color::Black, "Tiger"), 1);
  const std::vector<Card> cards = due(Deck::Repertoire);
  ASSERT_EQ(cards.size(), 2U);
  EXPECT_EQ(cards[0].board, pitfalls::boardAfter("f5d6"));
  EXPECT_EQ(cards[0].answers, bit(named("c3")));
  EXPECT_EQ(cards[0].source, "Tiger");
  EXPECT_EQ(cards[1].line, std::vector{named("c4")});
}

TEST_F(RepertoireTest, OtherOrientationsAreTheSameLine) {
  EXPECT_EQ(add("f5d6", Color::White), 1);
  for (const char* line : {"d3c5", "c4e3", "e6f4"}) EXPECT_EQ(add(line, Color::White), 0);
  EXPECT_EQ(add("d3c3", Color::White), 1);
  const std::vector<Card> cards = due(Deck::Repertoire);
  ASSERT_EQ(cards.size(), 1U);
  EXPECT_EQ(cards[0].answers, bit(named("d6")) | bit(named("f6")));
}

TEST_F(RepertoireTest, TranspositionsShareACardAndItsAnswers) {
  ASSERT_EQ(pitfalls::boardAfter("f5d6c3d3c4"), pitfalls::boardAfter("f5d6c4d3c3"));
  add("f5d6c3d3c4f4c5", Color::Black);
  add("f5d6c4d3c3f4f6", Color::Black);
  const std::vector<Card> cards = due(Deck::Repertoire);
  ASSERT_EQ(cards.size(), 4U);
  EXPECT_EQ(cards[2].answers, bit(named("c5")) | bit(named("f6")));
}

TEST_F(RepertoireTest, FollowsALineThroughAPass) {
  add(std::string(pitfalls::kEarlyPass) + "f4", Color::White);
  const Card last = due(Deck::Repertoire).back();
  EXPECT_EQ(last.moves.back(), kPass);
  EXPECT_EQ(last.board.toMove, Color::White);
  EXPECT_EQ(last.answers, bit(named("f4")));
}

TEST_F(RepertoireTest, EachVariationIsALine) {
  Game game = readGame("f5d6c3");
  game.play(game.play(1, named("f6")), named("e6"));
  EXPECT_EQ(addLines(database, linesOf(game, Color::Black, "")), 2);
}

TEST_F(RepertoireTest, ALongerLineReplacesItsStartAndKeepsTheName) {
  const std::string name = "山田'); DROP TABLE practice_lines; --";
  add("f5d6c3", Color::Black, name);
  add("f5d6c3d3c4", Color::Black);
  ASSERT_EQ(loadLines(database).size(), 1U);
  EXPECT_EQ(loadLines(database)[0].name, name);
  add("f5d6c3d3c4f4c5", Color::Black, "Another");
  EXPECT_EQ(loadLines(database).size(), 2U);
}

TEST_F(RepertoireTest, ABatchOverALimitAddsNothing) {
  std::vector<RepertoireLine> lines = linesOf(readGame("f5d6"), Color::White, "");
  lines.push_back({.name = std::string(kMaxLineNameBytes + 1, 'a'), .game = readGame("f5d6c3")});
  EXPECT_THROW(addLines(database, lines), Error);
  EXPECT_THROW(add("f5d6", Color::White, "\xff"), Error);
  EXPECT_TRUE(loadLines(database).empty());
}

TEST_F(RepertoireTest, ADamagedRecordIsRefused) {
  add("f5d6", Color::White);
  database.run("UPDATE practice_lines SET record = ?", "f5f5");
  EXPECT_THROW(due(Deck::Repertoire), Error);
}

TEST_F(RepertoireTest, WaitsGrowAndAMissStartsAgain) {
  add("f5d6", Color::White);
  Moment now = kNoon;
  for (const int wait : {1, 3, 7, 16, 35, 80, 180, 180}) {
    recordResult(database, Deck::Repertoire, due(Deck::Repertoire, now).at(0), true, now);
    EXPECT_TRUE(due(Deck::Repertoire, now + days(wait - 1)).empty());
    EXPECT_EQ(deckStatus(database, Deck::Repertoire, now).learned, wait >= 7 ? 1 : 0);
    now += days(wait);
  }
  recordResult(database, Deck::Repertoire, due(Deck::Repertoire, now).at(0), false, now);
  recordResult(database, Deck::Repertoire, due(Deck::Repertoire, now).at(0), true, now);
  EXPECT_EQ(deckStatus(database, Deck::Repertoire, now).nextDue, now + days(1) - kWaitSlack);
}

TEST_F(RepertoireTest, ARepeatedOrEarlyResultMovesNothing) {
  add("f5d6", Color::White);
  Card card = due(Deck::Repertoire).at(0);
  const Schedule first = recordResult(database, Deck::Repertoire, card, true, kNoon);
  EXPECT_EQ(recordResult(database, Deck::Repertoire, card, false, kNoon), first);
  card.schedule = first;
  EXPECT_EQ(recordResult(database, Deck::Repertoire, card, true, kNoon).due, first.due);
}

TEST_F(RepertoireTest, ProgressBelongsToThePosition) {
  add("f5d6", Color::White);
  recordResult(database, Deck::Repertoire, due(Deck::Repertoire).at(0), true, kNoon);
  removeLine(database, loadLines(database).at(0).id);
  EXPECT_EQ(deckStatus(database, Deck::Repertoire, kNoon).positions, 0);
  add("c4e3", Color::White);
  const DeckStatus status = deckStatus(database, Deck::Repertoire, kNoon);
  EXPECT_EQ(status.positions, 1);
  EXPECT_EQ(status.due, 0);
}

TEST_F(RepertoireTest, OldPositionsComeBeforeNewOnes) {
  add("f5d6c3d3c4f4", Color::White);
  const Card last = due(Deck::Repertoire).back();
  recordResult(database, Deck::Repertoire, last, false, kNoon);
  const std::vector<Card> cards = dueCards(database, Deck::Repertoire, kNoon, 1);
  ASSERT_EQ(cards.size(), 1U);
  EXPECT_EQ(cards[0].board, last.board);
}

}  // namespace
}  // namespace kaeshi::impl
