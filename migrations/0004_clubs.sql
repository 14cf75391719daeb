-- Ratings, history, players who drop out of a four-player game, and servers that remove the bot.

ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;

CREATE INDEX games_by_server ON games (server_id);

-- How many moves had been played when this seat left a game that went on.
ALTER TABLE seats ADD COLUMN left_at INTEGER;
-- Null unless the game began and is over.
ALTER TABLE seats ADD COLUMN ended_at INTEGER;
-- Half points from a game between two people: 2 won, 1 drawn, 0 lost.
ALTER TABLE seats ADD COLUMN score INTEGER;
ALTER TABLE seats ADD COLUMN rating_before REAL;
ALTER TABLE seats ADD COLUMN rating_after REAL;

UPDATE seats
SET ended_at = since,
    score = CASE WHEN reason = 'abort' THEN NULL WHEN winner_seat IS NULL THEN 1
        ELSE 2 * (winner_seat = seat) END
FROM games
WHERE games.id = game_id AND reason NOT IN ('declined', 'cancelled', 'expired');

DROP INDEX seats_by_user;
CREATE INDEX seats_by_user ON seats (user_id, finished, ended_at, game_id, server_id, score);

CREATE TABLE ratings (
    server_id INTEGER NOT NULL,
    rules TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (user_id, server_id, rules)
) STRICT, WITHOUT ROWID;

CREATE INDEX ratings_by_rank ON ratings (server_id, rules, rating DESC);

-- Every server of which something is stored.
CREATE TABLE memberships (
    server_id INTEGER PRIMARY KEY,
    removed_at INTEGER
) STRICT;

INSERT INTO memberships (server_id)
SELECT server_id FROM games WHERE server_id IS NOT NULL UNION SELECT id FROM servers;
