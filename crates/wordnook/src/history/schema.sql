-- `saved` is the game, as JSON. The other columns repeat parts of it for the indexes.
CREATE TABLE games (
    id TEXT PRIMARY KEY NOT NULL,
    updated INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    daily TEXT,
    secret TEXT NOT NULL,
    kind INTEGER,
    won_in INTEGER,
    day INTEGER,
    saved TEXT NOT NULL
);
-- The recent secrets and the statistics are read from this index alone.
CREATE INDEX in_order ON games (updated, id, secret, kind, won_in, day);
CREATE INDEX by_state ON games (finished, updated, id);
CREATE INDEX by_daily ON games (daily, updated, id) WHERE daily IS NOT NULL;

-- Settings, and own lists by the hash of their content.
CREATE TABLE texts (name TEXT PRIMARY KEY NOT NULL, text TEXT NOT NULL);

PRAGMA user_version = 1;
