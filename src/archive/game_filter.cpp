#include "archive/game_filter.hpp"

#include <fmt/core.h>

#include <set>

#include "archive/codes.hpp"
#include "archive/names.hpp"
#include "base/text.hpp"
#include "formats/dates.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kMostNamesMentioned = 8;

Message namesMentioned(const std::vector<KnownName>& names) {
  std::string list;
  for (std::size_t i = 0; i < std::min(names.size(), kMostNamesMentioned); ++i) {
    list += fmt::format("{}{} ({})", i == 0 ? "" : ", ", printable(names[i].name), names[i].games);
  }
  if (names.size() <= kMostNamesMentioned) return Message::verbatim(list);
  return Message(codes::kAndMoreNames, list, names.size() - kMostNamesMentioned);
}

void noteName(Database& database, NameKind kind, const std::string& text,
              std::vector<Message>& notes) {
  if (text.empty()) return;
  const std::vector<KnownName> names = namesMeant(database, kind, text);
  if (names.empty()) {
    notes.emplace_back(codes::kNameUnknown, excerpt(text));
  } else if (names.size() > 1) {
    notes.emplace_back(codes::kNamesMerged, excerpt(text), names.size(), namesMentioned(names));
  } else if (!isSameName(text, names[0].name)) {
    notes.emplace_back(codes::kNameIsPart, excerpt(text), printable(names[0].name));
  }
}

void noteYears(Database& database, const GameFilter& filter, std::vector<Message>& notes) {
  const auto& from = filter.fromYear;
  const auto& to = filter.toYear;
  if (!from && !to) return;
  for (const int year : std::set{from.value_or(kLastYear), to.value_or(kLastYear)}) {
    if (fullYear(year) != year) {
      notes.emplace_back(codes::kShortYear, fmt::format("{:02}", year), fullYear(year));
    }
  }
  if (from && to && fullYear(*from) > fullYear(*to)) {
    notes.emplace_back(codes::kYearsReversed, fullYear(*from), fullYear(*to));
  }
  const std::int64_t undated = database.integer("SELECT count(*) FROM games WHERE year = 0");
  if (undated > 0) notes.emplace_back(codes::kUndatedLeftOut, undated);
}

}  // namespace

std::optional<std::pair<int, int>> GameFilter::years() const {
  if (!fromYear && !toYear) return std::nullopt;
  return std::pair(fromYear ? fullYear(*fromYear) : 1, fullYear(toYear.value_or(kLastYear)));
}

std::optional<LeaveOut> parseLeaveOut(std::string_view name) {
  if (name == "dealt-moves") return LeaveOut::DealtMoves;
  if (name == "dealt-games") return LeaveOut::DealtGames;
  return std::nullopt;
}

std::vector<Message> filterNotes(Database& database, const GameFilter& filter) {
  std::vector<Message> notes;
  noteName(database, NameKind::Player, filter.player, notes);
  noteName(database, NameKind::Tournament, filter.tournament, notes);
  noteYears(database, filter, notes);
  return notes;
}

}  // namespace kaeshi::impl
