#pragma once

#include "archive/database.hpp"

namespace kaeshi::impl {

// The archive in the browser's storage, with ArchiveFile::open's meaning of `intent`. The worker
// holds its files for the whole of a request, so only one connection is ever open.
Database openStoredArchive(Intent intent);

}  // namespace kaeshi::impl
