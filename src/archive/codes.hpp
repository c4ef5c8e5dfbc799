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
constexpr Code kNoImport{"archive.no_import", "there is no import {0}"};
constexpr Code kNotInBin{"archive.not_in_bin", "the bin has no item {0}"};
constexpr Code kTooLargeToStore{"archive.game_too_large", "the game is too large to be read back"};
constexpr Code kTooManyToReview{"archive.too_many_to_review",
                                "at most {0} games can be sent for review at once; none was"};
constexpr Code kBadTitle{"archive.bad_title", "a title is at most {0} bytes of UTF-8"};
constexpr Code kFewerNames{
    "archive.fewer_names",
    "it may be outdated: it has {0} names, and the one that it replaces had {1}"};

// How a search was understood.
constexpr Code kNameUnknown{"archive.name_unknown", "{0} is not in the archive"};
constexpr Code kNameIsPart{"archive.name_is_part", "{0} stands for {1}"};
constexpr Code kNamesMerged{"archive.names_merged",
                            "{0} stands for {1} names, which are counted together: {2}"};
constexpr Code kAndMoreNames{"archive.and_more_names", "{0} and {1} more"};
constexpr Code kShortYear{"archive.short_year", "the year {0} is taken for {1}"};
constexpr Code kYearsReversed{"archive.years_reversed", "no year is both from {0} and up to {1}"};
constexpr Code kUndatedLeftOut{"archive.undated_left_out",
                               "the years leave out the games that have no date: {0}"};

// An export's warning, and how many games it is about.
constexpr Code kOfOneGame{"archive.of_one_game", "{0} (1 game)"};
constexpr Code kOfManyGames{"archive.of_games", "{0} ({1} games)"};

}  // namespace kaeshi::impl::codes
