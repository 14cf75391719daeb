-- Open challenges, threads, offers, languages and the settings of servers.

ALTER TABLE games ADD COLUMN open INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN thread_wanted INTEGER NOT NULL DEFAULT 0;
-- Set while the game lives in a thread of its own.
ALTER TABLE games ADD COLUMN parent_channel_id INTEGER;
-- JSON: the standing offers, and the answered ones of this turn.
ALTER TABLE games ADD COLUMN offers TEXT NOT NULL DEFAULT '[]';

CREATE INDEX games_turned_down ON games (since) WHERE reason IN ('declined', 'cancelled');

-- Null follows the server.
ALTER TABLE users ADD COLUMN language TEXT;
ALTER TABLE users ADD COLUMN challenges INTEGER NOT NULL DEFAULT 1;

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    language TEXT NOT NULL,
    rules TEXT NOT NULL,
    move_time INTEGER,
    threads INTEGER NOT NULL
) STRICT;
