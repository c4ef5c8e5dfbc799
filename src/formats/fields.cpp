#include "formats/fields.hpp"

#include <array>
#include <chrono>
#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/codes.hpp"
#include "game/limits.hpp"
#include "game/replay.hpp"

namespace kaeshi::impl {
namespace {

bool isAllDigits(std::string_view text) { return skipWhile(text, 0, isDigit) == text.size(); }

std::string twoDigits(std::int64_t value) {
  return (value < 10 ? "0" : "") + std::to_string(value);
}

std::string timeOfDayText(std::int64_t hours, std::int64_t minutes, std::int64_t seconds) {
  return twoDigits(hours) + ':' + twoDigits(minutes) + ':' + twoDigits(seconds);
}

void readUnixTime(std::int64_t seconds, GameInfo& info) {
  const std::chrono::sys_seconds moment{std::chrono::seconds(seconds)};
  const auto midnight = std::chrono::floor<std::chrono::days>(moment);
  const std::chrono::year_month_day day(midnight);
  const std::chrono::hh_mm_ss time(moment - midnight);
  info.date = std::to_string(static_cast<int>(day.year())) + '-' +
              twoDigits(static_cast<unsigned>(day.month())) + '-' +
              twoDigits(static_cast<unsigned>(day.day()));
  info.time = timeOfDayText(time.hours().count(), time.minutes().count(), time.seconds().count());
}

// Only a date that starts with its year: 01/02/2024 could be either of two days.
std::optional<std::string> isoDate(std::string text) {
  constexpr std::size_t kYearDigits = 4;
  if (text.size() == 8 && isAllDigits(text)) text.insert(6, "-").insert(kYearDigits, "-");
  std::replace_if(
      text.begin(), text.end(), [](char c) { return c == '.' || c == '/'; }, '-');
  const std::vector<std::string_view> parts = splitAt(text, '-');
  if (parts[0] == "????") return "";
  if (parts.size() > 3 || parts[0].size() != kYearDigits || !isAllDigits(parts[0])) return {};
  std::string date(parts[0]);
  std::array<unsigned, 2> monthAndDay = {1, 1};
  for (std::size_t i = 1; i < parts.size() && parts[i] != "??"; ++i) {
    // The calendar's types hold no more than a byte.
    monthAndDay[i - 1] = std::clamp(parseInteger(parts[i]).value_or(0), 0, 255);
    date += '-' + twoDigits(monthAndDay[i - 1]);
  }
  const std::chrono::year year(parseInteger(parts[0]).value_or(0));
  if (!(year / std::chrono::month(monthAndDay[0]) / std::chrono::day(monthAndDay[1])).ok())
    return {};
  return date;
}

}  // namespace

NodeId playRecorded(Game& game, NodeId from, Square move, std::optional<Color> side) {
  if (game.size() > kMaxGameNodes) {
    throw Error(codes::kGameTooManyMoves, kMaxGameNodes);
  }
  if (move == kPass && isGameOver(game.node(from).board.position)) return from;
  return game.play(from, move, side);
}

void addComment(Game& game, NodeId id, std::string_view comment) {
  std::string& all = game.notes(id).comment;
  if (!all.empty() && !comment.empty()) all += '\n';
  all += comment;
}

void skipOtherGame(const Message& cause) { throw Error(codes::kOtherGameSkipped, cause); }

void requireStandardSize(std::string_view size) {
  const std::string text = lowered(compacted(size));
  if (text == "8" || text == "8x8" || text == "8:8") return;
  const std::optional<int> side = parseInteger(text);
  skipOtherGame(
      Message(codes::kOtherBoardSize,
              side ? std::to_string(*side) + 'x' + std::to_string(*side) : excerpt(size)));
}

void requireOthello(std::string_view name) {
  const std::string text = lowered(compacted(name));
  if (text == "2" || text == "othello" || text == "reversi") return;
  skipOtherGame(text == "1" ? Message(codes::kOtherGameGo)
                            : Message(codes::kOtherGame, excerpt(name)));
}

void refuseMoveText(std::string_view text, int number) {
  const bool half = text.size() == 1 && isOneOf(toLower(text[0]), "abcdefgh12345678");
  throw Error(half ? codes::kHalfAMove : codes::kNotAMove, number, excerpt(text));
}

std::string knownText(std::string_view text) {
  text = trimmed(text);
  if (text == "-" || text.find_first_not_of('?') == std::string_view::npos) return {};
  std::string line(text);
  std::replace(line.begin(), line.end(), '\n', ' ');
  return line;
}

void readDate(std::string_view text, GameInfo& info) {
  const std::string folded = knownText(foldToAscii(text));
  if ((folded.size() == 9 || folded.size() == 10) && isAllDigits(folded)) {
    readUnixTime(std::stoll(folded), info);
    return;
  }
  const std::size_t end = std::min(folded.find_first_of(" _Tt"), folded.size());
  const std::optional<std::string> date = isoDate(folded.substr(0, end));
  const std::string time = end < folded.size() ? readTimeOfDay(folded.substr(end + 1)) : "";
  if (!date || (end < folded.size() && time.empty())) {
    // GGF joins the time to the date with an underscore, however the date is written.
    const std::size_t joint = text.rfind('_');
    const std::string after =
        joint == std::string_view::npos ? "" : readTimeOfDay(text.substr(joint + 1));
    if (!after.empty()) info.time = after;
    info.date = knownText(after.empty() ? text : text.substr(0, joint));
    return;
  }
  info.date = *date;
  if (!time.empty()) info.time = time;
}

std::string dateWith(const std::string& date, char separator) {
  std::string text = date;
  if (isoDate(date) == date) std::replace(text.begin(), text.end(), '-', separator);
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

void readSeating(std::string_view seat, std::string_view level, std::string_view dealtMoves,
                 GameInfo& info) {
  if (const auto side = parseColorName(seat)) info.seat = side;
  if (const int number = parseInteger(level).value_or(0); number > 0) info.level = number;
  if (const int moves = parseInteger(dealtMoves).value_or(0); moves > 0 && moves < kSquares) {
    info.dealtMoves = moves;
  }
}

std::optional<int> blackDiscsOf(const GameResult& result) {
  const std::optional<double> lead = result.blackLead();
  if (!lead || std::abs(*lead) > kMaxDiscScore || std::fmod(*lead, 2) != 0) return std::nullopt;
  return (kSquares + static_cast<int>(*lead)) / 2;
}

}  // namespace kaeshi::impl
