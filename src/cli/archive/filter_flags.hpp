#pragma once

#include "archive/game_search.hpp"
#include "cli/common/command_line.hpp"

namespace kaeshi::impl {

// The flags that choose games.
class FilterFlags {
 public:
  // Without `colorNeedsPlayer`, the colour may be the user's own.
  void addTo(Command& command, bool colorNeedsPlayer = true);
  void addLeaveOutTo(Command& command);

  [[nodiscard]] GameFilter filter() const;
  [[nodiscard]] bool given() const;
  // Warns on stderr of names and years that were not taken as they were written.
  void sayHowUnderstood(Database& database) const;
  // Throws Error unless `reaching`, if given, is one game or position.
  [[nodiscard]] std::vector<GameId> gamesFound(Database& database,
                                               const std::optional<std::string>& reaching,
                                               const std::string& encoding) const;

 private:
  GameFilter partial_;
  std::string color_;
  std::optional<int> year_;
  std::string leaveOut_;
};

}  // namespace kaeshi::impl
