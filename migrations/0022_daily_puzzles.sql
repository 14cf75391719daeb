-- Each server's daily puzzle. Timers of kind 3 are servers' next puzzles.

CREATE TABLE daily_puzzles (
    server_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    -- Minutes after midnight, in the server's time zone.
    time INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'on',
    -- The days in a row on which someone solved it.
    streak INTEGER NOT NULL DEFAULT 0,
    -- The days in a row on which nobody tried it.
    idle_days INTEGER NOT NULL DEFAULT 0,
    -- JSON: the latest two puzzles and their messages.
    posts TEXT NOT NULL DEFAULT '[]'
) STRICT;

-- Who has pressed Solve under one of those messages.
CREATE TABLE puzzle_solvers (
    server_id INTEGER NOT NULL,
    -- The server's date, in days since 1970.
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    name TEXT,
    -- Null unless their first attempt has succeeded.
    solved_at INTEGER,
    PRIMARY KEY (server_id, day, user_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX puzzle_solvers_by_user ON puzzle_solvers (user_id);
