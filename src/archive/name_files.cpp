#include "archive/name_files.hpp"

namespace kaeshi::impl {

std::size_t keepNameFile(Database& database, WthorList list, std::string_view bytes) {
  const std::size_t names = checkedWthorNames(list, bytes).size();
  database.run("REPLACE INTO wthor_names VALUES (?, ?)", static_cast<int>(list), Blob{bytes});
  return names;
}

std::string keptNameFile(Database& database, WthorList list) {
  Statement row =
      database.query("SELECT content FROM wthor_names WHERE kind = ?", static_cast<int>(list));
  return row.next() ? std::string(row.text(0)) : "";
}

}  // namespace kaeshi::impl
