#pragma once

#include "base/message.hpp"

namespace kaeshi::impl::codes {

// Why a file cannot be used. Each follows the file's name.
constexpr Code kNotAnArchive{"archive.not_an_archive", "not a Kaeshi archive"};
constexpr Code kNotSqlite{"archive.not_sqlite", "not a Kaeshi archive, or a damaged one ({0})"};
constexpr Code kForeignDatabase{"archive.foreign_database",
                                "not a Kaeshi archive, but another program's SQLite database"};
constexpr Code kNewerArchive{
    "archive.newer",
    "a newer Kaeshi wrote this archive: it is of version {0}, and this one reads version {1}"};
constexpr Code kNoArchiveFolder{"archive.no_folder", "cannot make its folder: {0}"};
constexpr Code kArchiveLocked{"archive.locked",
                              "another program has kept the archive locked for a minute"};
constexpr Code kArchiveReadOnly{"archive.read_only", "the archive is read-only ({0})"};
constexpr Code kArchiveDiskFull{"archive.disk_full", "database or disk is full"};
constexpr Code kSqliteFailed{"archive.sqlite", "{0}"};
constexpr Code kArchiveDamaged{
    "archive.damaged",
    "the archive is damaged ({0}); restore a backup, or move it away to start anew"};

// Causes of archive.damaged.
constexpr Code kArchiveCutOff{"archive.cut_off", "the file is cut off"};
constexpr Code kGamesMissing{"archive.games_missing", "games are missing"};
constexpr Code kBadPositionBlock{"archive.bad_block", "a block of positions fails its checksum"};
constexpr Code kInArchivedGame{"archive.in_game", "game {0}: {1}"};
constexpr Code kInSavedGame{"archive.in_saved_game", "saved game {0}: {1}"};
constexpr Code kMovesChanged{"archive.moves_changed", "its moves have changed"};

constexpr Code kNoArchivedGame{"archive.no_game", "there is no game {0} in the archive"};
constexpr Code kNoSavedGame{"archive.no_saved_game", "there is no saved game {0}"};
constexpr Code kTooLargeToStore{"archive.game_too_large", "the game is too large to be read back"};
constexpr Code kBadTitle{"archive.bad_title", "a title is at most {0} bytes of UTF-8"};

// An export's warning, and how many games it is about.
constexpr Code kOfOneGame{"archive.of_one_game", "{0} (1 game)"};
constexpr Code kOfManyGames{"archive.of_games", "{0} ({1} games)"};

}  // namespace kaeshi::impl::codes
