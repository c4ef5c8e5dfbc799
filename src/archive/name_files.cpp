#include "archive/name_files.hpp"

#include "archive/codes.hpp"

namespace kaeshi::impl {

KeptNames keepNameFile(Database& database, WthorList list, std::string_view bytes) {
  KeptNames kept{checkedWthorNames(list, bytes).size()};
  const std::size_t before = WthorNames(list, keptNameFile(database, list)).size();
  if (kept.names < before) kept.warning = Message(codes::kFewerNames, kept.names, before);
  database.run("REPLACE INTO wthor_names VALUES (?, ?)", static_cast<int>(list), Blob{bytes});
  return kept;
}

std::string keptNameFile(Database& database, WthorList list) {
  Statement row =
      database.query("SELECT content FROM wthor_names WHERE kind = ?", static_cast<int>(list));
  return row.next() ? std::string(row.text(0)) : "";
}

}  // namespace kaeshi::impl
