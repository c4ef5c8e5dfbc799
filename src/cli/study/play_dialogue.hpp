#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "study/sparring_book.hpp"
#include "study/sparring_game.hpp"

namespace kaeshi::impl {

struct PlaySettings {
  EngineOptions engine;
  std::uint64_t seed = 0;
  double moveSeconds = kDefaultMoveSeconds;
  std::optional<std::uint64_t> moveNodes{};
  // The random moves that a new game starts with.
  int startPlies = 0;
  BookPlay book{};
  // Of the files that are loaded.
  std::string encoding{};
};

// A game in the terminal: it obeys the player's lines and prints the answers.
class PlayDialogue {
 public:
  PlayDialogue(const PlaySettings& settings, const Seating& seating);

  void startNewGame();
  void resume(Game game, const Seating& seating);
  // False for "quit". A line that cannot be obeyed gets a message, and changes nothing.
  bool obey(std::string_view line);
  [[nodiscard]] std::string prompt() const;
  [[nodiscard]] bool lastSaveFailed() const { return saveFailed_; }

 private:
  void dispatch(const std::string& word, const std::string& argument);
  void playHuman(Square move);
  void playUntilHumansTurn();
  Square partnersMove();
  void show(std::vector<Line> hints = {}) const;
  void hint();
  void undo();
  void review();
  void save(const std::string& file, bool mayReplace);
  void load(const std::string& argument);
  void changeLevel(const std::string& argument);
  void seat(const Seating& seating);
  Engine& analyst();

  PlaySettings settings_;
  Random random_;
  Seating seating_;
  SparringPartner partner_;
  std::optional<Engine> analyst_;
  Game game_;
  std::set<std::string> savedFiles_;
  bool saveFailed_ = false;
};

// The first game of an INPUT argument. Throws Error if it has no good one.
Game gameToResume(const std::string& argument, const std::string& encoding);
// The sparring levels as a table.
std::string levelsText();

}  // namespace kaeshi::impl
