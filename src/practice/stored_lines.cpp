#include "practice/stored_lines.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/reader.hpp"
#include "formats/writer.hpp"
#include "practice/codes.hpp"

namespace kaeshi::impl {
namespace {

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
    return removeLine(database, old.id);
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
  Statement rows = database.query("SELECT id, side, name, record FROM practice_lines ORDER BY id");
  while (rows.next()) {
    lines.push_back({.id = rows.integer(0),
                     .side = rows.integer(1) == 0 ? Color::Black : Color::White,
                     .name = std::string(rows.text(2)),
                     .game = readPracticeRecord(database, rows.text(3))});
    if (lines.back().game.hasVariations()) {
      database.refuseAsDamaged(Message(codes::kLineBranches));
    }
  }
  return lines;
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

bool removeLine(Database& database, std::int64_t id) {
  return database.run("DELETE FROM practice_lines WHERE id = ?", id) > 0;
}

}  // namespace kaeshi::impl
