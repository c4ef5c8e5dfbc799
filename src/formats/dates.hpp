#pragma once

// Dates and times of day, in their usual spellings.

#include <optional>
#include <string>
#include <string_view>

#include "base/message.hpp"
#include "game/game.hpp"

namespace kaeshi::impl {

// 23 is 2023, and 77 is 1977: Othello dates from the seventies.
constexpr int fullYear(int year) {
  constexpr int kFirstOfLastCentury = 70;
  if (year >= 100) return year;
  return year + (year < kFirstOfLastCentury ? 2000 : 1900);
}

// YYYY, YYYY-MM or YYYY-MM-DD, if the text can mean only that.
std::optional<std::string> understoodDate(std::string_view text);
// Also of a date such as 01/02/2024, which could be either of two days. 0 if it has none.
int yearOfDate(std::string_view text);
// Whether the text has the shape of a day, even of an impossible one.
bool looksLikeDay(std::string_view text);
// Why a date stays as it was written; nothing if it is understood or empty.
std::optional<Message> doubtAboutDate(std::string_view text);

// Sets the date, and the time if `text` has one.
void readDate(std::string_view text, GameInfo& info);
// The date with another separator; one that was not understood stays as it is.
std::string dateWith(const std::string& date, char separator);
// "hh:mm:ss" from the start of the text, or nothing.
std::string readTimeOfDay(std::string_view text);

}  // namespace kaeshi::impl
