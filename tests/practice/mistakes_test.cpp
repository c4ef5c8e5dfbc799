#include "practice/mistakes.hpp"

#include "practice/practice_support.hpp"
#include "study/reviewer.hpp"
#include "support/pitfalls.hpp"

namespace kaeshi::impl {
namespace {

// White's h6 loses 14 and a6 loses 8; after White's pass, Black's a7 loses 10.
class MistakesTest : public PracticeTest {
 protected:
  std::int64_t save(const std::string& black, const std::string& white,
                    std::optional<Color> seat = {}) {
    SavedGame saved;
    saved.game = readGame(toString(pitfalls::boardAfter(pitfalls::kFullGame, 53)) + " h6f1a6h7a7");
    saved.game.info.black.name = black;
    saved.game.info.white.name = white;
    saved.game.info.seat = seat;
    saved.review = reviewGame(engine, saved.game, {.seconds = std::nullopt});
    return saveGame(database, saved);
  }

  std::string dueMistakes() {
    std::string text;
    for (const Card& card : due(Deck::Mistakes)) {
      const ReviewedMove move = card.mistake.value_or(ReviewedMove{});
      EXPECT_EQ(move.before, card.board);
      text += moveName(move.move);
    }
    return text;
  }
};

TEST_F(MistakesTest, OnlyTheUsersSideComesBack) {
  const std::int64_t id = save("", "");
  EXPECT_EQ(dueMistakes(), "");
  chooseSide(database, id, Color::White);
  EXPECT_EQ(dueMistakes(), "h6a6");
  chooseSide(database, id, Color::Black);
  EXPECT_EQ(dueMistakes(), "a7");
  save("", "Bob");
  EXPECT_EQ(reviewedGames(database).front().side, std::nullopt);
  deleteSavedGame(database, id);
  EXPECT_EQ(dueMistakes(), "");
  EXPECT_THROW(chooseSide(database, id, Color::Black), Error);
}

TEST_F(MistakesTest, ANameIsChosenOnceAndAPositionAskedOnce) {
  chooseSide(database, save("Ann", "Bob"), Color::Black);
  save("Cy", "Ann");
  save("Di", "Ann");
  EXPECT_EQ(dueMistakes(), "h6a7a6");
}

TEST_F(MistakesTest, TheSeatIsTheUsersSideUnlessTheySayNot) {
  save("You", "Kaeshi 3");
  EXPECT_EQ(dueMistakes(), "");
  const std::int64_t id = save("", "", Color::Black);
  EXPECT_EQ(dueMistakes(), "a7");
  chooseSide(database, id, std::nullopt);
  EXPECT_EQ(dueMistakes(), "");
}

}  // namespace
}  // namespace kaeshi::impl
