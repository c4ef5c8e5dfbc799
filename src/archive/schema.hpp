#pragma once

namespace kaeshi::impl {

// SQLite's application_id, "Kaes", and its user_version.
constexpr int kArchiveApplicationId = 0x4b616573;
constexpr int kArchiveVersion = 5;

// Every archive, a new one too, is made by these steps in order. A released step never changes.

constexpr const char* kArchiveSchema1 = R"sql(
-- Players (kind 0) and tournaments (kind 1).
CREATE TABLE names (
  id INTEGER PRIMARY KEY,
  kind INTEGER NOT NULL,
  name TEXT NOT NULL,
  games INTEGER NOT NULL,
  UNIQUE (kind, name)
);

-- Imported games. Ids run from 1 without gaps; a name or a year of 0 is unknown.
CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  black INTEGER NOT NULL,
  white INTEGER NOT NULL,
  event INTEGER NOT NULL,
  year INTEGER NOT NULL,
  date TEXT NOT NULL,
  fingerprint INTEGER NOT NULL,  -- of the start and the main line
  lead INTEGER,                  -- Black's, as recorded
  theory INTEGER,                -- Black's discs under perfect play, from WTHOR
  moves BLOB NOT NULL,           -- a byte a square, a1 = 0, without passes
  record TEXT                    -- the game as JSON, if it holds more than the columns above
);
CREATE INDEX games_by_black ON games (black);
CREATE INDEX games_by_white ON games (white);
CREATE INDEX games_by_event ON games (event);
CREATE INDEX games_by_year ON games (year);

-- Which games reach which positions: see position_index.hpp.
CREATE TABLE positions (
  id INTEGER PRIMARY KEY,
  checksum INTEGER NOT NULL,
  entries BLOB NOT NULL
);

-- The user's own games. An id is never used again.
CREATE TABLE saved_games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  saved_at INTEGER NOT NULL,  -- Unix seconds
  record TEXT NOT NULL,       -- the game as JSON
  review TEXT                 -- as `kaeshi review --json` prints it
);

-- Practice. A side is 0 for Black and 1 for White, and a record is a game as JSON.
CREATE TABLE practice_lines (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  side INTEGER NOT NULL,
  name TEXT NOT NULL,
  record TEXT NOT NULL
);

-- The first try at each endgame puzzle.
CREATE TABLE practice_endgames (
  id INTEGER PRIMARY KEY,
  empties INTEGER NOT NULL,
  solved INTEGER NOT NULL,
  record TEXT NOT NULL
);

-- The side that the user played in a saved game; NULL for neither.
CREATE TABLE practice_sides (
  game INTEGER PRIMARY KEY REFERENCES saved_games ON DELETE CASCADE,
  side INTEGER
);

-- When a position, reduced by symmetry, is asked again.
CREATE TABLE practice_schedules (
  deck INTEGER NOT NULL,  -- 0 repertoire, 1 endgames, 2 mistakes
  player INTEGER NOT NULL,
  opponent INTEGER NOT NULL,
  tries INTEGER NOT NULL,
  streak INTEGER NOT NULL,
  due INTEGER NOT NULL,   -- Unix seconds
  PRIMARY KEY (deck, player, opponent)
) WITHOUT ROWID;
)sql";

// From here on a saved game's record holds the user's seat, and its review is in the stored form.
constexpr const char* kArchiveSchema2 = R"sql(
-- Of the title, record and review, to find a game that is saved already.
ALTER TABLE saved_games ADD COLUMN digest INTEGER NOT NULL DEFAULT 0;
CREATE INDEX saved_games_by_digest ON saved_games (digest);
CREATE INDEX saved_games_by_time ON saved_games (saved_at);
)sql";

// From here on a game's fingerprint is the same however it is turned or mirrored.
constexpr const char* kArchiveSchema3 = R"sql(
-- What was deleted. Its rows stay in their own tables until it is erased.
CREATE TABLE bin (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind INTEGER NOT NULL,        -- 0 saved_games, 1 practice_lines, 2 imports
  item INTEGER NOT NULL,        -- its id there
  replaced INTEGER NOT NULL,    -- 1 if a later version of the game or line took its place
  deleted_at INTEGER NOT NULL,  -- Unix seconds
  UNIQUE (kind, item)
);

-- The files of one command, or of one drop.
CREATE TABLE imports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,           -- of the first file
  files INTEGER NOT NULL,       -- 0 for the games that are older than this table
  imported_at INTEGER NOT NULL  -- Unix seconds
);

-- Runs of the games that an import added, or found to be here already. They may overlap.
CREATE TABLE import_games (
  import INTEGER NOT NULL,
  first INTEGER NOT NULL,
  last INTEGER NOT NULL
);
CREATE INDEX import_games_by_import ON import_games (import, first);
INSERT INTO imports SELECT 1, '', 0, strftime('%s') WHERE EXISTS (SELECT 1 FROM games);
INSERT INTO import_games SELECT id, 1, (SELECT max(id) FROM games) FROM imports;

-- The games of the imports that are in the bin, with the columns of `games`.
CREATE TABLE binned_games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  import INTEGER NOT NULL,
  black INTEGER NOT NULL,
  white INTEGER NOT NULL,
  event INTEGER NOT NULL,
  date TEXT NOT NULL,
  fingerprint INTEGER NOT NULL,
  lead INTEGER,
  theory INTEGER,
  moves BLOB NOT NULL,
  record TEXT
);
CREATE INDEX binned_games_by_import ON binned_games (import);

-- The last WTHOR.JOU (kind 0) and WTHOR.TRN (kind 1) that were imported.
CREATE TABLE wthor_names (kind INTEGER PRIMARY KEY, content BLOB NOT NULL);

-- The names that the user plays under, once for each reason. Until now they followed from the sides
-- that were chosen.
CREATE TABLE own_names (
  name TEXT NOT NULL,
  chosen_in INTEGER NOT NULL,  -- the saved game whose side has it, even if erased; 0 if typed
  PRIMARY KEY (chosen_in, name)
);
INSERT INTO own_names SELECT name, game FROM (
  SELECT game, CASE WHEN json_valid(record) THEN
    json_extract(record, CASE side WHEN 0 THEN '$.black.name' ELSE '$.white.name' END) END AS name
  FROM practice_sides JOIN saved_games ON id = game WHERE side IS NOT NULL
) WHERE name <> '';
)sql";

constexpr const char* kArchiveSchema4 = R"sql(
-- The imported games whose first moves were dealt, as dealtMovesOf tells.
CREATE TABLE dealt_games (
  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE ON UPDATE CASCADE,
  discs INTEGER NOT NULL,  -- on the board when the players took over
  guessed INTEGER NOT NULL
);

-- The saved games that wait for a review, in the order of their turns.
CREATE TABLE review_queue (
  turn INTEGER PRIMARY KEY,
  game INTEGER NOT NULL UNIQUE REFERENCES saved_games ON DELETE CASCADE
);

-- The saved games that were copied from a search, and so are seldom the user's own.
CREATE TABLE found_games (game INTEGER PRIMARY KEY REFERENCES saved_games ON DELETE CASCADE);

-- The themed puzzles that were missed at the first try. They are deck 3 of practice_schedules.
CREATE TABLE practice_themed (
  id INTEGER PRIMARY KEY,
  source TEXT NOT NULL,
  record TEXT NOT NULL,  -- the game up to the position
  mistake TEXT NOT NULL  -- the game's move there, as a stored review has it
);
)sql";

constexpr const char* kArchiveSchema5 = R"sql(
-- What the user has added to the opening book, as a book file. It has one row at most.
CREATE TABLE own_book (id INTEGER PRIMARY KEY CHECK (id = 1), content BLOB NOT NULL);
)sql";

}  // namespace kaeshi::impl
