-- Puzzle ratings, streaks, and each player's first attempt at each puzzle.

CREATE TABLE puzzle_ratings (
    user_id INTEGER PRIMARY KEY,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    attempts INTEGER NOT NULL,
    rated_at INTEGER,
    streak INTEGER NOT NULL,
    -- The last day of the streak, counted in UTC from 1970.
    streak_day INTEGER NOT NULL
) STRICT;

CREATE TABLE puzzle_attempts (
    user_id INTEGER NOT NULL,
    puzzle INTEGER NOT NULL,
    -- How many moves of the line have been found.
    found INTEGER NOT NULL,
    -- Null while the attempt goes on.
    solved INTEGER,
    PRIMARY KEY (user_id, puzzle)
) STRICT, WITHOUT ROWID;
