#include "practice/own_names.hpp"

#include "archive/names.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "practice/codes.hpp"

namespace kaeshi::impl {

std::vector<std::string> ownNames(Database& database) {
  std::vector<std::string> names;
  for (Statement rows = database.query("SELECT name FROM own_names ORDER BY rowid"); rows.next();) {
    names.emplace_back(rows.text(0));
  }
  return names;
}

bool isOwnName(const std::vector<std::string>& own, std::string_view name) {
  const auto isSame = [name](const std::string& each) { return isSameName(each, name); };
  return !name.empty() && std::ranges::any_of(own, isSame);
}

void addOwnName(Database& database, std::string_view name) {
  name = trimmed(name);
  if (name.empty() || name.size() > kMaxOwnNameBytes || !isUtf8(name)) {
    throw Error(codes::kBadOwnName, kMaxOwnNameBytes);
  }
  if (!isOwnName(ownNames(database), name)) {
    database.run("INSERT OR IGNORE INTO own_names VALUES (?)", name);
  }
}

bool removeOwnName(Database& database, std::string_view name) {
  std::int64_t removed = 0;
  for (const std::string& own : ownNames(database)) {
    if (isSameName(own, name)) removed += database.run("DELETE FROM own_names WHERE name = ?", own);
  }
  return removed > 0;
}

}  // namespace kaeshi::impl
