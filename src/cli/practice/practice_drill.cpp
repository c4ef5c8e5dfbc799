#include "cli/practice/practice_drill.hpp"

#include <fmt/core.h>

#include <iostream>

#include "base/text.hpp"
#include "cli/common/board_picture.hpp"
#include "game/replay.hpp"
#include "practice/endgame_puzzle.hpp"
#include "practice/progress.hpp"
#include "practice/retry.hpp"
#include "study/explanation.hpp"
#include "study/wording.hpp"
#include "system/terminal.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::string_view kDrillHelp = "Type a square such as f5, or answer, skip or quit.\n";
constexpr std::size_t kAnswerMoves = 10;
constexpr int kMaxPracticeCount = 1'000'000;

void showPosition(const Card& card) {
  BoardPicture picture{.board = card.board};
  for (const Square move : card.moves) {
    if (move != kPass) picture.lastMove = move;
  }
  fmt::print("\n{}\n", drawBoard(picture, wantsColor(stdout)));
}

std::string playedText(const ReviewedMove& mistake) {
  return fmt::format("{} played {} and lost {} discs.", colorTitle(mistake.side()),
                     moveName(mistake.move), lossText(mistake.loss(), mistake.exact));
}

void explainMistake(Deck deck, const ReviewedMove& mistake) {
  if (deck == Deck::Themed) fmt::print("In the game, {}\n", playedText(mistake));
  for (const std::string& why : whyTexts(mistake)) fmt::print("{}\n", why);
}

std::string drillTask(Deck deck, const Card& card) {
  const std::string_view side = colorTitle(card.board.toMove);
  if (deck == Deck::Themed) return fmt::format("{} to play. One move is clearly the best.", side);
  if (card.mistake) return playedText(*card.mistake) + " Find a better move.";
  if (deck == Deck::Endgames) return fmt::format("{} to play and win.", side);
  return fmt::format("You are {}. Play your repertoire's move.", side);
}

std::string readDrillWord() {
  if (isTerminal(stdin)) fmt::print("> ");
  std::fflush(stdout);
  std::string line;
  return std::getline(std::cin, line) ? lowered(trimmed(foldToAscii(line))) : "quit";
}

}  // namespace

void addPracticeCountOption(Command& command, int& count) {
  command.option("--count", count, "How many positions")
      .valueName("N")
      .range(1, kMaxPracticeCount)
      .showDefault();
}

void PracticeDrill::askDue(int most) {
  std::vector<Card> cards = dueCards(database_, deck_, presentMoment(), most);
  const std::size_t size = cards.size();
  fmt::print("{}", size == 0 ? "Nothing is due.\n" : kDrillHelp);
  for (std::size_t at = 0; at < cards.size(); ++at) {
    fmt::print("\nPosition {} of {}\n", at + 1, cards.size());
    Card card = cards[at];
    const Answer answer = ask(card, at < size);
    if (answer == Answer::Quit) break;
    if (answer == Answer::Missed) cards.push_back(std::move(card));
  }
  printTally();
}

void PracticeDrill::askNew(int most, const std::function<std::optional<Card>()>& make) {
  for (int number = 1; number <= most; ++number) {
    std::fflush(stdout);
    std::optional<Card> card = make();
    if (!card) break;
    if (number == 1) fmt::print("{}", kDrillHelp);
    fmt::print("\nPuzzle {} of {}\n", number, most);
    if (ask(*card, true) == Answer::Quit) break;
  }
  printTally();
}

PracticeDrill::Answer PracticeDrill::ask(Card& card, bool firstTry) {
  if (!card.source.empty()) fmt::print("{}\n", printable(card.source));
  showPosition(card);
  fmt::print("{}\n", drillTask(deck_, card));
  Card position = card;
  std::optional<Answer> answer;
  while (!answer) answer = obey(readDrillWord(), position);
  const bool solved = answer == Answer::Solved;
  if (solved || answer == Answer::Missed) {
    if (card.mistake) explainMistake(deck_, *card.mistake);
    card.schedule = recordResult(database_, deck_, card, solved, presentMoment());
    answered_ += firstTry ? 1 : 0;
    solved_ += firstTry && solved ? 1 : 0;
  }
  return *answer;
}

std::optional<PracticeDrill::Answer> PracticeDrill::obey(const std::string& word, Card& position) {
  if (word == "quit") return Answer::Quit;
  if (word == "skip") return Answer::Skipped;
  if (word == "answer") return reveal(position);
  const std::optional<Square> move = parseSquare(word);
  if (!move || !isLegal(position.board.position, *move)) {
    fmt::print("{}", move ? word + " is not a legal move.\n" : std::string(kDrillHelp));
    return std::nullopt;
  }
  if (deck_ == Deck::Endgames) return playEndgameMove(*move, position);
  return isRight(*move, position) ? Answer::Solved : reveal(position);
}

bool PracticeDrill::isRight(Square move, const Card& card) {
  bool right = contains(card.answers, move);
  std::string fault = "is not in your repertoire";
  if (card.mistake) {
    const RetryAnswer answer = judgeRetry(engine_, *card.mistake, move);
    right = answer.right;
    fault = fmt::format("loses {} discs", lossText(answer.tried.loss(), answer.tried.exact));
  }
  fmt::print("{}.\n", right ? "Right" : fmt::format("No: {} {}", moveName(move), fault));
  return right;
}

std::optional<PracticeDrill::Answer> PracticeDrill::playEndgameMove(Square move, Card& position) {
  const Defence defence = defend(engine_, position.board, move);
  if (!defence.beaten()) {
    fmt::print("No: {} {}.\n", moveName(move),
               defence.score == 0 ? "only draws" : fmt::format("loses by {}", -defence.score));
    return reveal(position);
  }
  fmt::print("Right: {} wins by {}.\n", moveName(move), defence.score);
  if (!defence.replies.empty()) fmt::print("Then: {}\n", lineText(defence.replies, kSquares));
  position.advance(move);
  for (const Square reply : defence.replies) position.advance(reply);
  showPosition(position);
  if (!defence.gameOver) return std::nullopt;
  fmt::print("You win by {}.\n", defence.score);
  return Answer::Solved;
}

PracticeDrill::Answer PracticeDrill::reveal(const Card& position) {
  std::vector<Square> line = position.mistake ? position.mistake->bestLine : position.line;
  if (deck_ == Deck::Endgames) line = solveEndgame(engine_, position.board.position).pv;
  fmt::print("The answer is {}: {}\n", moveName(line.at(0)), lineText(line, kAnswerMoves));
  return Answer::Missed;
}

void PracticeDrill::printTally() const {
  if (answered_ > 0) fmt::print("\nYou found {} of {} at the first try.\n", solved_, answered_);
}

}  // namespace kaeshi::impl
