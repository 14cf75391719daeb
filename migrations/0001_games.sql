-- Discord ids are stored as signed 64-bit integers, times as milliseconds since 1970.

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    revision INTEGER NOT NULL,
    server_id INTEGER,
    channel_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    size INTEGER NOT NULL,
    seats INTEGER NOT NULL CHECK (seats IN (2, 4)),
    first TEXT NOT NULL,
    -- In notation, separated by spaces. The position is replayed from it.
    moves TEXT NOT NULL DEFAULT '',
    status TEXT NOT NULL DEFAULT 'invited' CHECK (status IN ('invited', 'active', 'finished')),
    reason TEXT,
    winner_seat INTEGER,
    CHECK ((status = 'finished') = (reason IS NOT NULL))
) STRICT;

CREATE TABLE seats (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL CHECK (seat BETWEEN 0 AND 3),
    user_id INTEGER,
    -- Copied from the game, so that a player's games are found without reading the finished ones.
    server_id INTEGER,
    finished INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_user ON seats (user_id, finished, server_id, game_id);

-- Interactions that have changed something, so that a replayed one changes nothing.
CREATE TABLE interactions (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL
) STRICT;

-- What the bot still owes to a game's channel.
CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    event TEXT NOT NULL,
    cause_seat INTEGER,
    due_at INTEGER NOT NULL
) STRICT;

CREATE INDEX notices_by_due ON notices (due_at);
CREATE INDEX notices_by_game ON notices (game_id);
