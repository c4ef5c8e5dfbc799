#include "formats/dates.hpp"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <ctime>

#include "base/text.hpp"
#include "formats/codes.hpp"
#include "formats/fields.hpp"
#include "formats/text_line.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kYearDigits = 4;

// In English, French and German.
constexpr std::array kMonthNames = {"january janvier januar",
                                    "february février fevrier februar",
                                    "march mars märz mrz",
                                    "april avril",
                                    "may mai",
                                    "june juin juni",
                                    "july juillet juli",
                                    "august août aout",
                                    "september septembre",
                                    "october octobre oktober",
                                    "november novembre",
                                    "december décembre decembre dezember"};
constexpr std::string_view kWordsAroundDates =
    "monday tuesday wednesday thursday friday saturday sunday lundi mardi mercredi jeudi vendredi "
    "samedi dimanche montag dienstag mittwoch donnerstag freitag samstag sonntag st nd rd the er "
    "of at le 年 月 日 火 水 木 金 土 月曜日 火曜日 水曜日 木曜日 金曜日 土曜日 日曜日 à um uhr";

bool abbreviatesOneOf(std::string_view word, std::string_view words) {
  return std::ranges::any_of(splitAt(words, ' '),
                             [word](std::string_view each) { return each.starts_with(word); });
}

// From 1; 0 if the word is none.
int monthNamed(std::string_view word) {
  for (std::size_t i = 0; word.size() >= 3 && i < kMonthNames.size(); ++i) {
    if (abbreviatesOneOf(word, kMonthNames[i])) return static_cast<int>(i) + 1;
  }
  return 0;
}

std::string timeOfDayText(std::int64_t hours, std::int64_t minutes, std::int64_t seconds) {
  return fmt::format("{:02}:{:02}:{:02}", hours, minutes, seconds);
}

struct DateReading {
  enum class Kind : std::uint8_t { Understood, EitherOrder, Impossible, Unknown };

  Kind kind = Kind::Unknown;
  std::string date{};
  std::string time{};
  int likelyYear = 0;  // where the text has only two of its digits
};

DateReading calendarDate(int year, std::optional<int> month = {}, std::optional<int> day = {}) {
  using namespace std::chrono;
  // The calendar's types hold no more than a byte.
  const auto byteOf = [](std::optional<int> part) -> unsigned {
    return std::min(part.value_or(1), 255);
  };
  if (!year_month_day(std::chrono::year(year) / std::chrono::month(byteOf(month)) /
                      std::chrono::day(byteOf(day)))
           .ok()) {
    return {DateReading::Kind::Impossible};
  }
  std::string date = fmt::format("{:04}", year);
  for (const std::optional<int>& part : {month, day}) {
    if (part) date += fmt::format("-{:02}", *part);
  }
  return {DateReading::Kind::Understood, date};
}

DateReading unixDate(std::int64_t seconds) {
  const std::chrono::sys_seconds moment{std::chrono::seconds(seconds)};
  const auto midnight = std::chrono::floor<std::chrono::days>(moment);
  const std::chrono::year_month_day day(midnight);
  const std::chrono::hh_mm_ss time(moment - midnight);
  DateReading reading =
      calendarDate(static_cast<int>(day.year()), static_cast<unsigned>(day.month()),
                   static_cast<unsigned>(day.day()));
  reading.time =
      timeOfDayText(time.hours().count(), time.minutes().count(), time.seconds().count());
  return reading;
}

// Takes "10:00:00.5 pm GMT+01:00" out of the text, and returns its "hh:mm:ss".
std::string cutTimeOfDay(std::string& text) {
  std::size_t start = text.find(':');
  if (start == std::string::npos) return {};
  while (start > 0 && isDigit(text[start - 1])) --start;
  std::string time = readTimeOfDay(std::string_view(text).substr(start));
  if (time.empty()) return {};
  const auto inClock = [](char c) { return isDigit(c) || isOneOf(c, ":."); };
  std::size_t end = skipWhile(text, start, inClock);
  while (true) {
    const std::size_t next = skipWhile(text, end, [](char c) { return isOneOf(c, " ()"); });
    const std::size_t wordEnd = skipWhile(text, next, isLetter);
    if (isOneOf(charAt(text, next), "+-") && isDigit(charAt(text, next + 1))) {
      end = skipWhile(text, next + 1, inClock);
    } else if (wordEnd > next && monthNamed(text.substr(next, wordEnd - next)) == 0) {
      end = wordEnd;
    } else {
      break;
    }
  }
  text.replace(start, end - start, " ");
  return time;
}

// "令和6年" and "r6.1.31" with the year 2024.
std::string withWesternYear(const std::string& text) {
  struct Era {
    std::string_view name;
    char initial;
    int firstYear;
  };
  constexpr std::array kEras = {Era{"令和", 'r', 2019}, Era{"平成", 'h', 1989},
                                Era{"昭和", 's', 1926}};
  for (const auto& [name, initial, firstYear] : kEras) {
    // "R6" alone is a round.
    const bool abbreviated = text.starts_with(initial) && text.find_first_of("./") != text.npos;
    if (!abbreviated && !text.starts_with(name)) continue;
    const std::string rest =
        replaced(trimmed(text.substr(abbreviated ? 1 : name.size())), "元年", "1年");
    const std::size_t digits = skipWhile(rest, 0, isDigit);
    const int year = digits <= 2 ? parseInteger(rest.substr(0, digits)).value_or(0) : 0;
    if (year > 0) return std::to_string(firstYear + year - 1) + rest.substr(digits);
  }
  return text;
}

// "14h30" and "午後2時30分" as "14:30" and "2:30pm".
std::string withColonsInTime(std::string text) {
  for (const std::string_view mark : {"h", "時", "分", "秒"}) {
    for (std::size_t at = 0; (at = text.find(mark, at + 1)) != std::string::npos;) {
      if (!isDigit(text[at - 1])) continue;
      const bool isHour = mark == "h" || mark == "時";
      const bool goesOn = isDigit(charAt(text, at + mark.size()));
      text.replace(at, mark.size(), goesOn ? ":" : isHour ? ":00" : "");
    }
  }
  for (const auto& [half, suffix] : {std::pair("午前", "am"), std::pair("午後", "pm")}) {
    if (text.find(half) != std::string::npos) text = replaced(text, half, " ") + suffix;
  }
  return text;
}

struct DateParts {
  std::vector<std::string> numbers;
  int namedMonth = 0;

  [[nodiscard]] bool isYear(std::size_t i) const { return numbers[i].size() == kYearDigits; }
  [[nodiscard]] std::optional<int> at(std::size_t i) const {
    return i < numbers.size() ? parseInteger(numbers[i]) : std::nullopt;
  }
};

// Nothing if the text has a word that no date has.
std::optional<DateParts> dateParts(std::string_view text) {
  const auto inWord = [](char c) { return isLetter(c) || !isAscii(c); };
  DateParts parts;
  for (std::size_t at = 0, end = 0; at < text.size(); at = std::max(end, at + 1)) {
    end = skipWhile(text, at, isDigit);
    if (end > at) {
      // PGN writes what is unknown as question marks, and what follows them says nothing.
      if (text.find('?') < at) return std::nullopt;
      parts.numbers.emplace_back(text.substr(at, end - at));
      continue;
    }
    end = skipWhile(text, at, inWord);
    const std::string_view word = text.substr(at, end - at);
    const int month = monthNamed(word);
    if (month == 0 ? !abbreviatesOneOf(word, kWordsAroundDates) : parts.namedMonth != 0) {
      return std::nullopt;
    }
    parts.namedMonth += month;
  }
  return parts;
}

DateReading dateOfOneNumber(const std::string& digits) {
  const auto part = [&](std::size_t start, std::size_t size) {
    return parseInteger(digits.substr(start, size)).value_or(0);
  };
  switch (digits.size()) {
    case kYearDigits:
      return calendarDate(part(0, 4));
    case 8:
      return calendarDate(part(0, 4), part(4, 2), part(6, 2));
    case 9:
    case 10:
    case 13:  // milliseconds
      return unixDate(std::stoll(digits.substr(0, 10)));
    default:
      return {};
  }
}

DateReading dateWithNamedMonth(const DateParts& parts) {
  const std::size_t count = parts.numbers.size();
  if (count > 2) return {};
  const int first = parts.at(0).value_or(0);
  const int last = parts.at(count - 1).value_or(0);
  if (parts.isYear(0)) return calendarDate(first, parts.namedMonth, parts.at(1));
  if (count == 1) return {};
  if (parts.isYear(1)) return calendarDate(last, parts.namedMonth, first);
  // Spreadsheets write 2-Mar-25.
  if (parts.numbers[1].size() != 2) return {};
  return calendarDate(fullYear(last), parts.namedMonth, first);
}

// 31.01.24, 1/31/24 or 24/01/31: every order is tried, and no game is of a year to come.
DateReading dateWithShortYear(const DateParts& parts) {
  constexpr std::array<std::array<std::size_t, 3>, 3> kOrders = {{{2, 1, 0}, {2, 0, 1}, {0, 1, 2}}};
  const int latest = yearOfDate(unixDate(std::time(nullptr)).date) + 1;
  DateReading found;
  for (const auto& [yearAt, monthAt, dayAt] : kOrders) {
    const int year = fullYear(parts.at(yearAt).value_or(0));
    if (parts.numbers[yearAt].size() != 2 || year > latest) continue;
    const DateReading reading = calendarDate(year, parts.at(monthAt), parts.at(dayAt));
    if (reading.kind != DateReading::Kind::Understood) continue;
    if (found.date.empty()) {
      found = reading;
      found.likelyYear = year;
    } else if (reading.date != found.date) {
      return {.kind = DateReading::Kind::EitherOrder, .likelyYear = found.likelyYear};
    }
  }
  return found;
}

DateReading dateOfNumbers(const DateParts& parts) {
  constexpr int kMonths = 12;
  const std::size_t count = parts.numbers.size();
  const auto number = [&](std::size_t i) { return parts.at(i).value_or(0); };
  const auto isLong = [](const std::string& digits) { return digits.size() > 2; };
  if (count == 1) return dateOfOneNumber(parts.numbers[0]);
  if (count == 3 && std::ranges::none_of(parts.numbers, isLong)) return dateWithShortYear(parts);
  if (std::ranges::count_if(parts.numbers, isLong) != 1) return {};
  if (parts.isYear(0) && (count <= 3 || count == 6)) {
    DateReading reading = calendarDate(number(0), number(1), parts.at(2));
    // Egaroucid joins the time to the date in the same way.
    if (count == 6) reading.time = readTimeOfDay(timeOfDayText(number(3), number(4), number(5)));
    return reading;
  }
  if (count > 3 || !parts.isYear(count - 1)) return {};
  if (count == 2) return calendarDate(number(1), number(0));
  const int lesser = std::min(number(0), number(1));
  const int greater = std::max(number(0), number(1));
  if (lesser > 0 && lesser < greater && greater <= kMonths) return {DateReading::Kind::EitherOrder};
  return calendarDate(number(2), lesser, greater);
}

DateReading readingOfDate(std::string_view written) {
  constexpr std::size_t kLongestDate = 100;
  if (written.size() > kLongestDate) return {};
  // All of WTHOR's are so.
  if (written.size() == kYearDigits && skipWhile(written, 0, isDigit) == kYearDigits) {
    return {DateReading::Kind::Understood, std::string(written)};
  }
  std::string text = withColonsInTime(withWesternYear(lowered(knownText(foldToAscii(written)))));
  std::string time = cutTimeOfDay(text);
  const std::optional<DateParts> parts = dateParts(text);
  if (!parts) return {};
  if (parts->numbers.empty()) {
    const bool blank = parts->namedMonth == 0 && (written.empty() || isOneOf('?', written));
    return {blank ? DateReading::Kind::Understood : DateReading::Kind::Unknown, "", time};
  }
  DateReading reading = parts->namedMonth != 0 ? dateWithNamedMonth(*parts) : dateOfNumbers(*parts);
  if (!time.empty()) reading.time = std::move(time);
  return reading;
}

}  // namespace

std::optional<std::string> understoodDate(std::string_view text) {
  DateReading reading = readingOfDate(text);
  if (reading.kind != DateReading::Kind::Understood) return std::nullopt;
  return std::move(reading.date);
}

int yearOfDate(std::string_view text) {
  constexpr int kEarliest = 1800;
  constexpr int kLatest = 2199;
  const DateReading reading = readingOfDate(text);
  if (reading.likelyYear != 0) return reading.likelyYear;
  const bool understood = reading.kind == DateReading::Kind::Understood;
  const std::string date = understood ? reading.date : withWesternYear(foldToAscii(text));
  for (std::size_t at = 0, end = 0; at < date.size(); at = end + 1) {
    end = skipWhile(date, at, isDigit);
    if (end - at != kYearDigits) continue;
    const int year = parseInteger(date.substr(at, kYearDigits)).value_or(0);
    if (at == 0 || (year >= kEarliest && year <= kLatest)) return year;
  }
  return 0;
}

bool looksLikeDay(std::string_view text) {
  return !parseNumber(text) && yearOfDate(text) != 0 &&
         readingOfDate(text).kind != DateReading::Kind::Unknown;
}

std::optional<Message> doubtAboutDate(std::string_view text) {
  const DateReading::Kind kind = readingOfDate(text).kind;
  if (kind == DateReading::Kind::Understood) return std::nullopt;
  if (kind == DateReading::Kind::Impossible) return Message(codes::kDateImpossible, excerpt(text));
  return Message(
      kind == DateReading::Kind::EitherOrder ? codes::kDateEitherOrder : codes::kDateNotUnderstood,
      excerpt(text));
}

void readDate(std::string_view text, GameInfo& info) {
  const std::string known = knownText(text);
  DateReading reading = readingOfDate(known);
  if (reading.kind != DateReading::Kind::Understood) {
    // GGF joins the time to the date with an underscore, however the date is written.
    const std::size_t joint = known.rfind('_');
    reading.time = joint == std::string::npos ? "" : readTimeOfDay(known.substr(joint + 1));
    reading.date = reading.time.empty() ? known : knownText(known.substr(0, joint));
  }
  info.date = std::move(reading.date);
  if (!reading.time.empty()) info.time = std::move(reading.time);
}

std::string dateWith(const std::string& date, char separator) {
  std::string text = date;
  if (understoodDate(date) == date) std::replace(text.begin(), text.end(), '-', separator);
  return text;
}

std::string readTimeOfDay(std::string_view text) {
  text = trimmed(text);
  const std::size_t end = skipWhile(text, 0, [](char c) { return isDigit(c) || c == ':'; });
  const std::vector<std::string_view> parts = splitAt(text.substr(0, end), ':');
  if (parts.size() != 2 && parts.size() != 3) return {};
  int hours = parseInteger(parts[0]).value_or(-1);
  const int minutes = parseInteger(parts[1]).value_or(-1);
  const int seconds = parts.size() == 3 ? parseInteger(parts[2]).value_or(-1) : 0;
  if (std::min({hours, minutes, seconds}) < 0 || hours > 23 || minutes > 59 || seconds > 60) {
    return {};
  }
  const std::string_view half = trimmed(text.substr(end));
  if (startsIgnoringCase(half, "am")) hours %= 12;
  if (startsIgnoringCase(half, "pm")) hours = hours % 12 + 12;
  return timeOfDayText(hours, minutes, seconds);
}

}  // namespace kaeshi::impl
