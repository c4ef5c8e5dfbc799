#include "archive/names.hpp"

#include <algorithm>

#include "archive/search_form.hpp"

namespace kaeshi::impl {

namespace {

std::vector<KnownName> storedNames(Database& database, NameKind kind) {
  std::vector<KnownName> names;
  Statement rows = database.query("SELECT id, name, games FROM names WHERE kind = ? AND games > 0",
                                  static_cast<int>(kind));
  while (rows.next())
    names.push_back({rows.integer(0), std::string(rows.text(1)), rows.integer(2)});
  return names;
}

std::vector<KnownName> withAllWords(std::vector<KnownName> names,
                                    const std::vector<std::string>& words) {
  std::erase_if(names, [&words](const KnownName& known) {
    const std::string folded = searchForm(known.name);
    return std::ranges::any_of(words, [&folded](const std::string& word) {
      return folded.find(word) == std::string::npos;
    });
  });
  std::ranges::stable_sort(names, std::greater(), &KnownName::games);
  return names;
}

}  // namespace

std::vector<KnownName> namesContaining(Database& database, NameKind kind, std::string_view text) {
  return withAllWords(storedNames(database, kind), searchWords(text));
}

std::vector<KnownName> namesMeant(Database& database, NameKind kind, std::string_view text) {
  return namesMeant(storedNames(database, kind), text);
}

std::vector<KnownName> namesMeant(std::vector<KnownName> among, std::string_view text) {
  const std::vector<std::string> words = searchWords(text);
  if (words.empty()) return {};
  std::vector<KnownName> containing = withAllWords(std::move(among), words);
  std::vector<KnownName> same;
  std::vector<KnownName> longer;
  for (const KnownName& known : containing) {
    const std::vector<std::string> own = searchWords(known.name);
    const auto isOwn = [&own](const std::string& word) {
      return std::ranges::count(own, word) > 0;
    };
    if (own == words) same.push_back(known);
    if (std::ranges::all_of(words, isOwn)) longer.push_back(known);
  }
  if (!same.empty()) return same;
  return longer.empty() ? containing : longer;
}

bool isSameName(std::string_view one, std::string_view another) {
  const auto sortedWords = [](std::string_view name) {
    std::vector<std::string> words = searchWords(name);
    std::ranges::sort(words);
    return words;
  };
  return sortedWords(one) == sortedWords(another);
}

NameId NameWriter::idOf(NameKind kind, const std::string& name) {
  if (name.empty()) return kUnknownName;
  NameId& id = ids_[kind][name];
  if (id != kUnknownName) return id;
  const int code = static_cast<int>(kind);
  id = database_.integer("SELECT id FROM names WHERE kind = ? AND name = ?", code, name);
  if (id != kUnknownName) return id;
  database_.run("INSERT INTO names (kind, name, games) VALUES (?, ?, 0)", code, name);
  return id = database_.lastInsertedId();
}

void NameWriter::flush() {
  Statement update = database_.query("UPDATE names SET games = games + ? WHERE id = ?");
  for (const auto& [id, games] : newGames_) update.with(games, id).run();
  newGames_.clear();
}

}  // namespace kaeshi::impl
