#include "archive/importer.hpp"

#include "base/error.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kBatchGames = 4096;
constexpr std::size_t kBatchBytes = std::size_t{16} << 20;

std::size_t textBytes(const GameRow& row) {
  return row.black.size() + row.white.size() + row.event.size() + row.date.size() +
         (row.record ? row.record->size() : 0);
}

// WTHOR's "World Championship" is "World Championship - 1977" where it is published as PGN.
std::string_view withoutYear(std::string_view event, std::string_view date) {
  const std::string year = std::to_string(yearOfDate(date));
  if (year == "0" || !event.ends_with(year)) return event;
  event.remove_suffix(year.size());
  return event.substr(0, event.find_last_not_of(" -,") + 1);
}

}  // namespace

struct Importer::Occasion {
  NameId black = kUnknownName;
  NameId white = kUnknownName;
  NameId event = kUnknownName;
  std::string date;

  // All that the two know; nothing if they disagree. "2025" agrees with "2025-03-01".
  [[nodiscard]] std::optional<Occasion> mergedWith(const Occasion& another) const {
    Occasion merged = *this;
    for (const auto name : {&Occasion::black, &Occasion::white, &Occasion::event}) {
      if (merged.*name == kUnknownName) merged.*name = another.*name;
      if (another.*name != kUnknownName && another.*name != merged.*name) return std::nullopt;
    }
    if (another.date.starts_with(date)) merged.date = another.date;
    if (!merged.date.starts_with(another.date)) return std::nullopt;
    return merged;
  }

  bool operator==(const Occasion&) const = default;
};

bool Importer::Outline::contradicts(const Outline& another) const {
  const auto differ = [](std::int64_t one, std::int64_t other) {
    return one != other && one != 0 && other != 0;
  };
  return differ(year, another.year) || differ(black, another.black) || differ(white, another.white);
}

Importer::Importer(Database& database)
    : database_(database),
      names_(database),
      selectOccasion_(
          database.query("SELECT black, white, event, date, "
                         "(SELECT name FROM names WHERE id = event) FROM games WHERE id = ?")),
      insert_(database.query("INSERT INTO games (id, black, white, event, year, date, fingerprint, "
                             "lead, theory, moves, record) VALUES (?,?,?,?,?,?,?,?,?,?,?)")) {
  // A batch that spilled from the cache would lock readers out before its commit.
  database.runScript("PRAGMA cache_spill = OFF");
}

std::optional<std::string> Importer::add(const Game& game) {
  try {
    waiting_.push_back({rowOfGame(game), indexEntriesOf(game)});
  } catch (const Error& error) {
    return error.what();
  }
  waitingBytes_ += textBytes(waiting_.back().row);
  if (waiting_.size() >= kBatchGames || waitingBytes_ >= kBatchBytes) flush();
  return std::nullopt;
}

void Importer::flush() {
  if (waiting_.empty()) return;
  Transaction transaction(database_);
  readNewFingerprints();
  IndexWriter index(database_);
  ImportCounts counts = counts_;
  for (const auto& [row, entries] : waiting_) {
    const Occasion occasion{names_.idOf(NameKind::Player, row.black),
                            names_.idOf(NameKind::Player, row.white),
                            names_.idOf(NameKind::Tournament, row.event), row.date};
    if (mergeIntoDuplicate(row, occasion)) {
      ++counts.duplicates;
      continue;
    }
    insert(row, occasion);
    index.add(lastId_, entries);
    ++counts.added;
  }
  index.flush();
  names_.flush();
  transaction.commit();
  counts_ = counts;
  waiting_.clear();
  waitingBytes_ = 0;
}

void Importer::readNewFingerprints() {
  Statement rows = database_.query(
      "SELECT id, fingerprint, black, white, year FROM games WHERE id > ? ORDER BY id", lastId_);
  while (rows.next()) {
    if (rows.integer(0) != ++lastId_) database_.refuseAsDamaged("a game is missing");
    byFingerprint_[rows.integer(1)].push_back(
        {lastId_, rows.integer(2), rows.integer(3), rows.integer(4)});
  }
}

bool Importer::mergeIntoDuplicate(const GameRow& row, const Occasion& occasion) {
  std::optional<Occasion> best;
  Occasion replaced;
  GameId replacedId = 0;
  const Outline own{0, occasion.black, occasion.white, yearOfDate(row.date)};
  for (const Outline& known : byFingerprint_[row.fingerprint]) {
    if (known.contradicts(own)) continue;
    selectOccasion_.with(known.id).next();
    const Occasion stored{selectOccasion_.integer(0), selectOccasion_.integer(1),
                          selectOccasion_.integer(2), std::string(selectOccasion_.text(3))};
    Occasion offered = occasion;
    if (stored.event != kUnknownName &&
        withoutYear(selectOccasion_.text(4), stored.date) == withoutYear(row.event, row.date)) {
      offered.event = stored.event;
    }
    selectOccasion_.reset();
    const std::optional<Occasion> merged = stored.mergedWith(offered);
    if (merged == stored) return true;
    if (!merged) continue;
    best = merged;
    replaced = stored;
    replacedId = known.id;
  }
  if (!best) return false;
  database_.run("UPDATE games SET black = ?, white = ?, event = ?, year = ?, date = ? WHERE id = ?",
                best->black, best->white, best->event, yearOfDate(best->date), best->date,
                replacedId);
  countNewNames(replaced, *best);
  return true;
}

void Importer::countNewNames(const Occasion& before, const Occasion& after) {
  const auto isNew = [&before](NameId id) {
    return id != before.black && id != before.white && id != before.event;
  };
  if (isNew(after.black)) names_.countGame(after.black);
  if (isNew(after.white) && after.white != after.black) names_.countGame(after.white);
  if (isNew(after.event)) names_.countGame(after.event);
}

void Importer::insert(const GameRow& row, const Occasion& occasion) {
  insert_
      .with(++lastId_, occasion.black, occasion.white, occasion.event, yearOfDate(row.date),
            row.date, row.fingerprint, row.lead, row.theory, Blob{row.moves}, row.record)
      .run();
  byFingerprint_[row.fingerprint].push_back(
      {lastId_, occasion.black, occasion.white, yearOfDate(row.date)});
  countNewNames({}, occasion);
}

}  // namespace kaeshi::impl
