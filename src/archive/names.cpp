#include "archive/names.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace kaeshi::impl {
namespace {

std::string foldedName(std::string_view name) { return lowered(foldToAscii(name)); }

std::vector<std::string> wordsOfName(std::string_view name) {
  std::string folded = foldedName(name);
  std::ranges::replace_if(
      folded, [](char c) { return isSpace(c) || isOneOf(c, ",()"); }, ' ');
  std::vector<std::string> words;
  for (const std::string_view word : splitAt(folded, ' ')) {
    if (!word.empty()) words.emplace_back(word);
  }
  return words;
}

}  // namespace

std::vector<KnownName> namesContaining(Database& database, NameKind kind, std::string_view text) {
  const std::vector<std::string> words = wordsOfName(text);
  std::vector<KnownName> names;
  Statement rows = database.query("SELECT id, name, games FROM names WHERE kind = ? AND games > 0",
                                  static_cast<int>(kind));
  while (rows.next()) {
    const std::string folded = foldedName(rows.text(1));
    const auto occurs = [&folded](const std::string& word) {
      return folded.find(word) != std::string::npos;
    };
    if (!std::ranges::all_of(words, occurs)) continue;
    names.push_back({rows.integer(0), std::string(rows.text(1)), rows.integer(2)});
  }
  std::ranges::stable_sort(names, std::greater(), &KnownName::games);
  return names;
}

std::vector<KnownName> namesMeant(Database& database, NameKind kind, std::string_view text) {
  const std::vector<std::string> words = wordsOfName(text);
  std::vector<KnownName> same;
  std::vector<KnownName> longer;
  for (KnownName& known : namesContaining(database, kind, text)) {
    const std::vector<std::string> own = wordsOfName(known.name);
    const auto isOwn = [&own](const std::string& word) {
      return std::ranges::count(own, word) > 0;
    };
    if (own == words) {
      same.push_back(std::move(known));
    } else if (!words.empty() && std::ranges::all_of(words, isOwn)) {
      longer.push_back(std::move(known));
    }
  }
  return same.empty() ? longer : same;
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
