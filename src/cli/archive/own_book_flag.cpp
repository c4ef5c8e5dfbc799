#include "cli/archive/own_book_flag.hpp"

#include "archive/own_book.hpp"
#include "cli/archive/archive_flags.hpp"

namespace kaeshi::impl {

std::function<std::optional<BookDraft>()> addOwnBookFlag(Command& command) {
  const auto wanted = std::make_shared<bool>();
  const auto archive = std::make_shared<ArchiveFlags>();
  command.flag("--from-app", *wanted, "Add what you have deepened in the app");
  archive->addTo(command, false);
  return [wanted, archive]() -> std::optional<BookDraft> {
    if (!*wanted) return std::nullopt;
    Database database = archive->open(Intent::Read);
    return loadOwnBook(database);
  };
}

}  // namespace kaeshi::impl
