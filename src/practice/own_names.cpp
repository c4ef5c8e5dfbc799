#include "practice/own_names.hpp"

#include "archive/names.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "practice/codes.hpp"

namespace kaeshi::impl {
namespace {

constexpr std::int64_t kTypedName = 0;

std::vector<std::string> ownSpellings(Database& database) {
  std::vector<std::string> names;
  Statement rows = database.query("SELECT name FROM own_names GROUP BY name ORDER BY min(rowid)");
  while (rows.next()) names.emplace_back(rows.text(0));
  return names;
}

// False if it cannot be a name.
bool storeOwnName(Database& database, std::string_view name, std::int64_t chosenIn) {
  name = trimmed(name);
  if (name.empty() || name.size() > kMaxOwnNameBytes || !isUtf8(name)) return false;
  database.run("INSERT OR IGNORE INTO own_names VALUES (?, ?)", name, chosenIn);
  return true;
}

}  // namespace

std::vector<std::string> ownNames(Database& database) {
  std::vector<std::string> names;
  for (std::string& name : ownSpellings(database)) {
    if (!isOwnName(names, name)) names.push_back(std::move(name));
  }
  return names;
}

bool isOwnName(const std::vector<std::string>& own, std::string_view name) {
  const auto isSame = [name](const std::string& each) { return isSameName(each, name); };
  return !name.empty() && std::ranges::any_of(own, isSame);
}

void addOwnName(Database& database, std::string_view name) {
  if (!storeOwnName(database, name, kTypedName)) throw Error(codes::kBadOwnName, kMaxOwnNameBytes);
}

void setChosenName(Database& database, std::int64_t savedGame, std::string_view name) {
  database.run("DELETE FROM own_names WHERE chosen_in = ?", savedGame);
  storeOwnName(database, name, savedGame);
}

bool removeOwnName(Database& database, std::string_view name) {
  std::int64_t removed = 0;
  for (const std::string& own : ownSpellings(database)) {
    if (isSameName(own, name)) removed += database.run("DELETE FROM own_names WHERE name = ?", own);
  }
  return removed > 0;
}

}  // namespace kaeshi::impl
