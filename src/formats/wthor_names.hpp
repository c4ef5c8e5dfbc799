#pragma once

// WTHOR's lists of players (.JOU) and tournaments (.TRN), which its games refer to by number.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace kaeshi::impl {

// The numbers are stored.
enum class WthorList : std::uint8_t { Players = 0, Tournaments = 1 };

class WthorNames {
 public:
  // `bytes` is empty if there is no such file. Of a faulty one, the names that can be trusted are
  // kept.
  WthorNames(WthorList list, std::string_view bytes);

  [[nodiscard]] std::size_t size() const { return names_.size(); }
  // Why the file is not sound; nothing if it is, or is absent.
  [[nodiscard]] const std::optional<Message>& fault() const { return fault_; }

  // Empty if the list lacks the number; the game is then counted, once.
  std::string lookUp(std::int64_t number, std::int64_t game);
  // The fault, and how many games lacked a name, since the last call.
  std::vector<Message> takeWarnings();

 private:
  WthorList list_;
  bool present_;
  bool sound_ = true;
  std::vector<std::string> names_;
  std::optional<Message> fault_;
  std::int64_t gamesLacking_ = 0;
  std::int64_t lastLacking_ = 0;
};

// Throws Error unless the file is sound.
WthorNames checkedWthorNames(WthorList list, std::string_view bytes);

}  // namespace kaeshi::impl
