#include "archive/importer.hpp"

#include "archive/codes.hpp"
#include "base/error.hpp"
#include "formats/dates.hpp"
#include "formats/fields.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::size_t kBatchGames = 4096;
constexpr std::size_t kBatchBytes = std::size_t{16} << 20;

std::size_t textBytes(const GameRow& row) {
  return row.black.size() + row.white.size() + row.event.size() + row.date.size() +
         (row.record ? row.record->size() : 0);
}

// The row is one of Importer::selectFrom_.
Occasion occasionIn(const Statement& row) {
  return {row.integer(2), row.integer(3), row.integer(4), seriesOf(row.text(5), row.text(6)),
          comparableDate(std::string(row.text(6)))};
}

}  // namespace

Importer::Importer(Database& database, Import import, Duplicates rule)
    : database_(database),
      import_(std::move(import)),
      rule_(rule),
      loader_(database),
      names_(database),
      selectFrom_(database.query(
          "SELECT id, fingerprint, black, white, event, (SELECT name FROM names WHERE id = event), "
          "date FROM games WHERE id >= ? ORDER BY id")),
      insert_(database.query("INSERT INTO games (id, black, white, event, year, date, fingerprint, "
                             "lead, theory, moves, record) VALUES (?,?,?,?,?,?,?,?,?,?,?)")),
      update_(database.query("UPDATE games SET black = ?, white = ?, event = ?, year = ?, "
                             "date = coalesce(?, date) WHERE id = ?")) {
  // A batch that spilled from the cache would lock readers out before its commit.
  database.runScript("PRAGMA cache_spill = OFF");
}

std::optional<Message> Importer::add(const Game& game) {
  try {
    waiting_.push_back({rowOfGame(game), indexEntriesOf(game), DealtStart::of(game)});
  } catch (const Error& error) {
    return error.message();
  }
  waitingBytes_ += textBytes(waiting_.back().row);
  if (waiting_.size() >= kBatchGames || waitingBytes_ >= kBatchBytes) flush();
  return std::nullopt;
}

void Importer::flush() {
  if (waiting_.empty()) return;
  Transaction transaction(database_);
  readKnownGames();
  IndexWriter index(database_);
  ImportCounts counts = counts_;
  std::vector<GameId> games;
  for (const auto& [row, entries, dealt] : waiting_) {
    const Occasion occasion{names_.idOf(NameKind::Player, row.black),
                            names_.idOf(NameKind::Player, row.white),
                            names_.idOf(NameKind::Tournament, row.event),
                            seriesOf(row.event, row.date), comparableDate(row.date)};
    const std::optional<GameId> known = mergeIntoDuplicate(row, occasion);
    games.push_back(known ? *known : insert(row, occasion));
    if (!known) {
      index.add(games.back(), entries);
      recordDealtStart(database_, games.back(), dealt);
    }
    if (rule_ == Duplicates::WholeCopy) taken_.insert(games.back());
    ++(known ? counts.duplicates : counts.added);
  }
  recordImported(database_, import_, std::move(games));
  index.flush();
  names_.flush();
  transaction.commit();
  counts_ = counts;
  waiting_.clear();
  waitingBytes_ = 0;
}

void Importer::readKnownGames() {
  // It changes when another connection commits, which may have added games or filled them in.
  const std::int64_t version = database_.integer("PRAGMA data_version");
  if (version == knownVersion_) return;
  knownVersion_ = version;
  known_ = {};
  for (selectFrom_.with(1); selectFrom_.next();) {
    if (selectFrom_.integer(0) != known_.size() + 1) {
      database_.refuseAsDamaged(Message(codes::kGamesMissing));
    }
    known_.add(selectFrom_.integer(1), occasionIn(selectFrom_));
  }
}

std::optional<GameId> Importer::findWholeCopy(const GameRow& row, const Occasion& occasion) {
  for (const GameId game : known_.candidates(row.fingerprint, occasion)) {
    if (taken_.contains(game) || !known_.at(game).mergedWith(occasion)) continue;
    if (holdsAllOf(loader_.load(game), row)) return game;
  }
  return std::nullopt;
}

std::optional<GameId> Importer::mergeIntoDuplicate(const GameRow& row, const Occasion& occasion) {
  const std::optional<GameId> game = rule_ == Duplicates::WholeCopy
                                         ? findWholeCopy(row, occasion)
                                         : known_.findSame(row.fingerprint, occasion);
  if (!game) return std::nullopt;
  const Occasion& stored = known_.at(*game);
  const Occasion merged = stored.mergedWith(occasion).value_or(stored);
  if (merged == stored) return game;
  const auto newDate = merged.date == stored.date ? std::nullopt : std::optional(row.date);
  update_.with(merged.black, merged.white, merged.event, yearOfDate(merged.date), newDate, *game)
      .run();
  countNewNames(stored, merged);
  if (namesXot(row.event)) recordDealtStart(database_, *game, DealtStart::of(loader_.load(*game)));
  // Read back, since a new event or date changes the series.
  selectFrom_.with(*game).next();
  known_.replace(row.fingerprint, *game, occasionIn(selectFrom_));
  selectFrom_.reset();
  return game;
}

void Importer::countNewNames(const Occasion& before, const Occasion& after) {
  const auto isNew = [&before](NameId id) {
    return id != before.black && id != before.white && id != before.event;
  };
  if (isNew(after.black)) names_.countGame(after.black);
  if (isNew(after.white) && after.white != after.black) names_.countGame(after.white);
  if (isNew(after.event)) names_.countGame(after.event);
}

GameId Importer::insert(const GameRow& row, const Occasion& occasion) {
  known_.add(row.fingerprint, occasion);
  insert_
      .with(known_.size(), occasion.black, occasion.white, occasion.event, yearOfDate(row.date),
            row.date, row.fingerprint, row.lead, row.theory, Blob{row.moves}, row.record)
      .run();
  countNewNames({}, occasion);
  return known_.size();
}

}  // namespace kaeshi::impl
