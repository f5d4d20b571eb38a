-- `saved` is the game. The other columns repeat parts of it for the indexes.
-- No row is ever deleted, so the last `number` tells how many games a damaged file held.
CREATE TABLE games (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    place INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    daily TEXT,
    pack TEXT NOT NULL,
    secret TEXT NOT NULL,
    kind INTEGER,
    won_in INTEGER,
    day INTEGER,
    saved TEXT NOT NULL
);
-- The recent secrets and the statistics are read from this index alone.
CREATE INDEX in_order ON games (place, id, pack, secret, kind, won_in, day);
CREATE INDEX by_state ON games (finished, place, id);
CREATE INDEX by_daily ON games (daily) WHERE daily IS NOT NULL;

-- The guesses of a long game that its row does not hold yet, each as its time, a space and its text.
CREATE TABLE moves (id TEXT, number INTEGER, move TEXT NOT NULL, PRIMARY KEY (id, number)) WITHOUT ROWID;

-- Settings, own lists by the hash of their content, their places in the menu, and the notes of their runs.
CREATE TABLE texts (name TEXT PRIMARY KEY NOT NULL, text TEXT NOT NULL);

PRAGMA user_version = 2;
