#pragma once

#include "archive/database.hpp"

namespace kaeshi::impl {

// The version of the archive's schema, or 0 if the database is blank. Throws Error if it is another
// program's, or newer than this program.
int archiveVersion(Database& database);

// Brings a blank database, or an archive of any released version, to the present one. It is one
// transaction, so a failure changes nothing, and of two programs that try at once one does the
// work.
void upgradeArchive(Database& database);

}  // namespace kaeshi::impl
