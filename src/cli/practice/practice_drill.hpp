#pragma once

#include <functional>
#include <optional>

#include "archive/database.hpp"
#include "cli/common/command_line.hpp"
#include "practice/card.hpp"
#include "search/engine.hpp"

namespace kaeshi::impl {

constexpr const char* kPrintPuzzlesHelp = "Only print them, with their answers, as JSON Lines";

void addPracticeCountOption(Command& command, int& count);

// Practice in the terminal: it asks positions on standard input and stores each result at once.
class PracticeDrill {
 public:
  PracticeDrill(Database& database, Deck deck, Engine& engine)
      : database_(database), deck_(deck), engine_(engine) {}

  // Asks up to `most` due positions, and then again those that were missed.
  void askDue(int most);
  // Asks up to `most` new puzzles, for as long as `make` has one.
  void askNew(int most, const std::function<std::optional<Card>()>& make);

 private:
  enum class Answer : std::uint8_t { Solved, Missed, Skipped, Quit };

  Answer ask(Card& card, bool firstTry);
  // Nothing if the puzzle goes on, from a `position` that is further on.
  std::optional<Answer> obey(const std::string& word, Card& position);
  std::optional<Answer> playEndgameMove(Square move, Card& position);
  bool isRight(Square move, const Card& card);
  Answer reveal(const Card& position);
  void printTally() const;

  Database& database_;
  Deck deck_;
  Engine& engine_;
  int answered_ = 0;
  int solved_ = 0;
};

}  // namespace kaeshi::impl
