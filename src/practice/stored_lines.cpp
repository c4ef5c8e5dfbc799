#include "practice/stored_lines.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "practice/codes.hpp"

namespace kaeshi::impl {
namespace {

constexpr const char* kSelectLine = "SELECT id, side, name, record";

RepertoireLine lineInRow(const Database& database, const Statement& row) {
  RepertoireLine line{.id = row.integer(0),
                      .side = row.integer(1) == 0 ? Color::Black : Color::White,
                      .name = std::string(row.text(2)),
                      .game = readPracticeRecord(database, row.text(3))};
  if (line.game.hasVariations()) database.refuseAsDamaged(Message(codes::kLineBranches));
  return line;
}

void checkLineName(const std::string& name) {
  if (name.size() > kMaxLineNameBytes || !isUtf8(name)) {
    throw Error(codes::kBadLineName, kMaxLineNameBytes);
  }
}

void replaceShorter(Database& database, std::vector<RepertoireLine>& stored, RepertoireLine& line) {
  std::erase_if(stored, [&](const RepertoireLine& old) {
    const bool otherName = !line.name.empty() && !old.name.empty() && line.name != old.name;
    if (otherName || !line.extends(old)) return false;
    if (line.name.empty()) line.name = old.name;
    return putInBin(database, BinKind::Line, old.id, true).has_value();
  });
}

}  // namespace

void checkLineCount(std::size_t lines) {
  if (lines > kMaxRepertoireLines) throw Error(codes::kRepertoireFull, kMaxRepertoireLines);
}

Game readPracticeRecord(const Database& database, std::string_view record) {
  try {
    return readGame(record);
  } catch (const Error& error) {
    database.refuseAsDamaged(Message(codes::kBadPracticeRecord, error.message()));
  }
}

std::vector<RepertoireLine> loadLines(Database& database) {
  std::vector<RepertoireLine> lines;
  Statement rows = database.query(kSelectLine + fromKept(BinKind::Line) + "ORDER BY id");
  while (rows.next()) lines.push_back(lineInRow(database, rows));
  return lines;
}

RepertoireLine loadBinnedLine(Database& database, std::int64_t id) {
  Statement row =
      database.query(std::string(kSelectLine) + " FROM practice_lines WHERE id = ?", id);
  row.next();
  return lineInRow(database, row);
}

int addLines(Database& database, std::vector<RepertoireLine> lines) {
  Transaction transaction(database);
  std::vector<RepertoireLine> stored = loadLines(database);
  Repertoire repertoire(stored);
  int added = 0;
  for (RepertoireLine& line : lines) {
    line.name = std::string(trimmed(line.name));
    checkLineName(line.name);
    if (!repertoire.add(line)) continue;
    replaceShorter(database, stored, line);
    checkLineCount(stored.size() + 1);
    database.run("INSERT INTO practice_lines (side, name, record) VALUES (?, ?, ?)",
                 static_cast<int>(line.side), line.name, writeGame(line.game, GameFormat::Json));
    line.id = database.lastInsertedId();
    stored.push_back(std::move(line));
    ++added;
  }
  transaction.commit();
  return added;
}

BinId removeLine(Database& database, std::int64_t id) {
  const std::optional<BinId> entry = putInBin(database, BinKind::Line, id);
  if (!entry) throw Error(codes::kNoLine, id);
  return *entry;
}

}  // namespace kaeshi::impl
